"""OpenCV, with the settings that it reads only while it is being imported."""

import os

# With these transforms on, Windows can take minutes to open a camera.
os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
# A playlist dressed as a video must not make FFmpeg fetch anything.
os.environ["OPENCV_FFMPEG_CAPTURE_OPTIONS"] = "protocol_whitelist;none"

import cv2

cv2.setNumThreads(1)  # the other core is for drawing

__all__ = ["cv2"]
