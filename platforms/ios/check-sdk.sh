#!/bin/sh
# check-sdk.sh VERSION: fails for an iOS SDK whose apps must use UIScene, which winit 0.30 does not.
set -eu

[ "${1%%.*}" -le 26 ] && exit
# Xcode shows a line that starts with "error:" as the reason for the failure.
echo "error: Built with the iOS $1 SDK, Light Box would not launch. Use Xcode 26: see docs/platforms.md." >&2
exit 1
