"""The rules of play. Pure: no pygame, SQL or clock."""
