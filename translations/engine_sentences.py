"""Prints the sentences and clauses that the engine can say to the window, as C++ for lupdate and the window."""

import errno
import os
import re
from collections.abc import Iterator
from pathlib import Path

ENGINE = Path(__file__).parent.parent / "engine"
# These write the command line's reports, which are always in English, or hold no messages.
SILENT = re.compile(r"formats/(?!export\.cpp|saved_view)|helper/main|ingest/fact_poller"
                    r"|analysis/schedule|symbols/dwarf_names")
SYSTEM_ERRORS = """EACCES EAGAIN EBUSY ECANCELED EDQUOT EEXIST EFBIG EINVAL EIO EISDIR ELOOP EMFILE ENAMETOOLONG ENODEV
    ENOENT ENOEXEC ENOMEM ENOSPC ENOSYS ENOTDIR EOPNOTSUPP EPERM EPIPE EROFS ESRCH"""

STRING = r'"(?:\\.|[^"\\])*"'
TOKEN = re.compile("|".join([
    r"//[^\n]*|/\*.*?\*/|#(?:include|error)[^\n]*",
    r"""R"\(.*?\)"|\d[\d']*|'(?:\\.|[^'\\])*'""",
    # What is looked for is not said.
    rf"(?:\b(?:find|starts_with)\(|== ){STRING}|\b(?:static_assert|statusField)\([^;]*;",
    rf"(?P<text>(?:{STRING}\s*)+)",
    r"(?P<call>\bfailWith\()",
]), re.DOTALL)
GAP = re.compile(r"\{\d?(:[^{}]*)?\}")


def messages_in(source: str) -> Iterator[str]:
    """String literals, joined as the compiler joins them and ended as failWith ends them."""
    with_cause = False
    for token in TOKEN.finditer(source):
        if token["call"]:
            with_cause = True
        elif token["text"]:
            text = "".join(part[1:-1] for part in re.findall(STRING, token["text"]))
            yield text.replace("{{", "{").replace("}}", "}") + (": {}." if with_cause else "")
            with_cause = False


def is_prose(text: str) -> bool:
    is_formula = re.fullmatch(r"[-\w(){}]+( [*/] [-\w]+)+", text)
    has_words = " " in text and re.search(r"(^|[ (])[A-Za-z][a-z]+([ ,:)]|$)", GAP.sub("", text))
    return not is_formula and not text.startswith("[") and bool(has_words or re.fullmatch(r"[A-Z][a-z]{2,}", text))


def sentences_of(message: str) -> Iterator[str]:
    """Without their full stops. A gap after a full stop or before a capital stands for whole sentences."""
    for sentence in re.split(r"\.(?:\{\})?(?: |$)", message):
        sentence = re.sub(r"^(\{\} )+(?=[A-Z][a-z])", "", sentence.strip())
        numbers = iter(range(1, 10))
        if is_prose(sentence):
            yield GAP.sub(lambda gap: f"%{'L' if '.' in gap[0] else ''}{next(numbers)}", sentence)


def main() -> None:
    found = {os.strerror(getattr(errno, name)) for name in SYSTEM_ERRORS.split()} | {"%1: %2"}
    for path in [*ENGINE.rglob("*.cpp"), *ENGINE.rglob("*.h")]:
        if not SILENT.search(path.relative_to(ENGINE).as_posix()):
            for message in messages_in(path.read_text(encoding="utf-8")):
                found.update(sentences_of(message))
    print("// Written by ./dev translate.")
    for sentence in sorted(found):
        print(f'QT_TRANSLATE_NOOP("Engine", "{sentence}"),')


if __name__ == "__main__":
    main()
