"""A class of 40, and their work as Moodle, Canvas and Blackboard export it into the folder `in`.

A layout takes a student's name, a number for the IDs, and their files by name. The file `None` is
what they typed into the platform's text box.
"""

import html
import re
import unicodedata

# fmt: off
CLASS = [
    "Ada Lovelace", "Alan Turing", "Grace Hopper", "Edsger Dijkstra", "José Li",
    "Zoë O'Neil", "Søren van Dijk", "Anna Smith-Kline", "Łukasz Żak",
    "Nguyễn Văn An", "Ann Lee", "Mary Ann Lee", "Anna Lee", "Li Li", "Jiwoo Kim",
    "Jiwoo Park", "Sora Kim", "Sora Park", "李雷", "李雷明", "山田 太郎", "김민준", "김민주",
    "रमा शर्मा", "राम शर्मा", "Ольга Иванова", "Олег Иванов", "Νίκος Παππάς",
    "محمد علي", "علي حسن", "דוד כהן", "สุดา ใจดี", "İpek Yılmaz", "Chinwe Okafor",  # noqa: RUF001
    "Kwame Mensah", "Priya Raman", "Jan Weiß", "María de la Vega", "Tama Ngata",
    "Omar Said",
]
PUNCTUATED = [
    "Siobhán O'Brien", "D'Arcy St. John", "Jean-Luc Picard-Roy", "Ngozi Okonjo-Eze", "Bo J. Wu",
    "Kaʻiulani Akana", "Ana María Pérez-Gil", "Ty O’Dell", "Rob King Jr.", "Ji-ho Han",  # noqa: RUF001
    "Ali al-Farsi", "Eve d'Ambra", "T. S. Rao", "Noa Ben-Ami", "Inès N'Diaye", "Ola Bjørn-Aas",
    "Lu Xi'an", "Cy Mc.Gee", "Pia van 't Hof", "Zed Zee III",
]
# fmt: on
USER_NAMES = [
    f"{initials}{number}" for initials in ("ab", "j.smith", "s20") for number in range(13)
]
USER_NAMES.append("j.smith")

RECEIPT = """\
Name: A Student ({user})
Assignment: Lab 4
Date Submitted: Friday, March 1, 2024 9:30:00 AM EST
Current Grade: Needs Grading

Submission Field:
There is no student submission text data for this assignment.

Comments:
No path.
That is what it printed at first, but I mended it.

Files:
"""


def page_of(text):
    lines = (html.escape(line).replace(" ", "&nbsp;") for line in text.splitlines())
    return "\n".join(f'<p dir="ltr" style="margin: 0 1px;">{line}</p>' for line in lines)


def moodle(name, number, files, attempt=1, separator="/"):
    label = unicodedata.normalize("NFD", name) if number % 2 else name  # as macOS may unpack it
    label = f"in/{label}_{number + 1}_assignsubmission"
    export = {f"{label}_file{separator}{file}": text for file, text in files.items() if file}
    if None in files:
        page = f"<!DOCTYPE html><html><head><meta charset='UTF-8'></head><body>{files[None]}</body>"
        export[f"{label}_onlinetext{separator}onlinetext.html"] = page + "</html>"
    return export


def moodle_without_folders(name, number, files, attempt=1):
    return moodle(name, number, files, separator="_")


def canvas(name, number, files, attempt=1):
    first, _, last = name.rpartition(" ")
    sender = re.sub(r"[ ,.'-]", "", last + first).lower()
    label = f"in/{sender}_{'LATE_' if number % 7 == 3 else ''}{4700 + number}"
    export = {f"{label}_{80_000 + attempt}_{file}": text for file, text in files.items() if file}
    if None in files:
        title = f"Lab 4 - No path: {html.escape(name)}"
        head = f"<head>\n  <title>{title}</title>\n</head>"
        body = (
            f"<body>\n<h1>{title}</h1>\n<div style='width: 600px;'>\n{files[None]}\n</div>\n</body>"
        )
        export[f"{label}_text.html"] = f"<html>\n{head}\n{body}\n</html>"
    return export


def blackboard(user, number, files, attempt=1):
    label = f"Lab 4_{user}_attempt_2024-03-0{attempt}-09-{number:02}-00"
    export = {f"in/{label}_{file}": text for file, text in files.items()}
    listed = (f"\tOriginal filename: {file}\n\tFilename: {label}_{file}\n\n" for file in files)
    return export | {f"in/{label}.txt": RECEIPT.format(user=user) + "".join(listed)}


LAYOUTS = [moodle, moodle_without_folders, canvas, blackboard]
