"""The system's Chromium, able to reach one made-up host and nothing else."""

from shutil import which

# Not localhost, where a browser allows much that a LAN's plain HTTP does not.
HOST = "party.test"
PHONE = {"width": 360, "height": 640}
PROJECTOR = {"width": 1280, "height": 720}
FOUR_K = {"width": 3840, "height": 2160}

# The shell is the same engine without the browser's own windows, which cost more than our pages do.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(which, NAMES)), None)
LAUNCH = {
    "executable_path": CHROMIUM,
    "args": [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-quic",
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding,Translate",
    ],
}
