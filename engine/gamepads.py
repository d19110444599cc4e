"""Gamepads, and switch boxes that show up as joysticks. They may be plugged in at any time."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from engine.inputs import Command, Input, PadButton
from models.native_log import native_log_silenced

_PUSHED, _RELEASED = 0.6, 0.3  # of a stick's reach; the gap keeps a trembling hand to one step
_FULL_AXIS = 32767
_WAYS = ((Command.LEFT, Command.RIGHT), (Command.UP, Command.DOWN))  # of axes 0 and 1
_CROSS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
}
_HAT = {(-1, 0): Command.LEFT, (1, 0): Command.RIGHT, (0, 1): Command.UP, (0, -1): Command.DOWN}


class Gamepads:
    """A device that SDL knows has one layout whatever its make. Any other is read as it comes."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller | pygame.joystick.JoystickType] = {}
        self._pushed: set[tuple[int, int]] = set()
        with suppress(pygame.error), native_log_silenced():
            pygame.joystick.init()
            controller.init()

    def __enter__(self) -> Gamepads:
        return self

    def __exit__(self, *_: object) -> None:
        self._open.clear()
        controller.quit()
        pygame.joystick.quit()

    def translate(self, event: pygame.Event) -> Input | None:
        device = getattr(event, "instance_id", -1)
        known = isinstance(self._open.get(device), controller.Controller)  # it reports twice
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._open.pop(device, None)
            case pygame.CONTROLLERBUTTONDOWN:
                return _CROSS.get(event.button) or PadButton(event.button)
            case pygame.CONTROLLERAXISMOTION:
                return self._lean(device, event.axis, event.value / _FULL_AXIS)
            case pygame.JOYBUTTONDOWN if not known:
                return PadButton(event.button)
            case pygame.JOYHATMOTION if not known:
                return _HAT.get(event.value)
            case pygame.JOYAXISMOTION if not known:
                return self._lean(device, event.axis, event.value)
        return None

    def _plug(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again
            stick = pygame.Joystick(index)
            known = controller.is_controller(index)
            self._open[stick.get_instance_id()] = controller.Controller(index) if known else stick

    def _lean(self, device: int, axis: int, value: float) -> Command | None:
        if abs(value) < _RELEASED:
            self._pushed.discard((device, axis))
        elif abs(value) > _PUSHED and axis < len(_WAYS) and (device, axis) not in self._pushed:
            self._pushed.add((device, axis))
            return _WAYS[axis][value > 0]
        return None
