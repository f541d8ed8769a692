"""Fails if a translation is missing, or has other gaps than its source."""

import re
import sys
from xml.etree import ElementTree


def gaps_of(text: str) -> list[str]:
    return sorted(re.findall(r"%L?\d", text))


def main() -> int:
    faults = 0
    for path in sys.argv[1:]:
        for message in ElementTree.parse(path).iter("message"):
            source = message.findtext("source", "")
            translation = message.findtext("translation", "")
            unfinished = message.find("translation[@type]") is not None
            if unfinished or not translation or gaps_of(source) != gaps_of(translation):
                print(f"{path}: no fitting translation of {source!r}", file=sys.stderr)
                faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
