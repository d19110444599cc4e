"""What finishing a level earns. It is known beforehand, and never depends on the score."""

from enum import StrEnum, auto


class Sticker(StrEnum):
    """Eight for each world, in the order of the map."""

    ROCKET = auto()
    MOON = auto()
    SATELLITE = auto()
    COMET = auto()
    ASTRONAUT = auto()
    ROVER = auto()
    TELESCOPE = auto()
    SATURN = auto()
    BUTTERFLY = auto()
    LADYBIRD = auto()
    SUNFLOWER = auto()
    BEE = auto()
    SNAIL = auto()
    KITE = auto()
    RABBIT = auto()
    WINDMILL = auto()
    FOX = auto()
    OWL = auto()
    MUSHROOM = auto()
    ACORN = auto()
    HEDGEHOG = auto()
    TENT = auto()
    DEER = auto()
    CAMPFIRE = auto()
    CACTUS = auto()
    CAMEL = auto()
    LIZARD = auto()
    PYRAMID = auto()
    PALM = auto()
    TORTOISE = auto()
    COMPASS = auto()
    BALLOON = auto()
    PENGUIN = auto()
    SNOWFLAKE = auto()
    IGLOO = auto()
    SEAL = auto()
    SLEDGE = auto()
    MITTEN = auto()
    SNOWMAN = auto()
    POLAR_BEAR = auto()
    CRAB = auto()
    SHELL = auto()
    LIGHTHOUSE = auto()
    WHALE = auto()
    SAILBOAT = auto()
    OCTOPUS = auto()
    STARFISH = auto()
    TREASURE = auto()


class Gift(StrEnum):
    """Parts and colours for the child's character. Looks store them by name."""

    CAP = auto()
    HEADPHONES = auto()
    EXPLORER_HAT = auto()
    CROWN = auto()
    BOW_TIE = auto()
    SCARF = auto()
    CAPE = auto()
    MEDAL = auto()
    RUBY = auto()
    MIDNIGHT = auto()
    SILVER = auto()
    GOLD = auto()


# A character wears one of each row at a time. The keys are fields of a Look.
SLOTS = {
    "hat": (Gift.CAP, Gift.HEADPHONES, Gift.EXPLORER_HAT, Gift.CROWN),
    "neckwear": (Gift.BOW_TIE, Gift.SCARF, Gift.CAPE, Gift.MEDAL),
    "paint": (Gift.RUBY, Gift.MIDNIGHT, Gift.SILVER, Gift.GOLD),
}
