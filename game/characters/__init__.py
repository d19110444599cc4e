"""The robot and the human: one rig, two skins."""
