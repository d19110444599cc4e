"""Where the vision process starts. The game imports this without importing cv2."""

import signal
import sys
from multiprocessing.queues import Queue

from engine.vision.messages import CameraChoice, Reading, Trouble, Watch
from engine.vision.preview import PreviewRing


def run_worker(
    camera: CameraChoice,
    attempt: int,
    commands: Queue[Watch],
    results: Queue[Reading | Trouble],
    ring: PreviewRing,
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game, which then ends this
    try:
        from engine.vision.worker import Worker

        Worker(commands, results, ring).run(camera, attempt)
    except Exception as error:
        sys.exit(f"Face reading stopped ({type(error).__name__}: {error}) and will start again.")
