"""Reads and writes a Rasa project's YAML, without Rasa."""

import math
import re
from pathlib import Path

import yaml

from rasa_dua.data.lines import all_lines, error_at

_NAME = re.compile(r"[A-Za-z][\w./-]*", re.ASCII)


class _Dumper(yaml.SafeDumper):
    """Quotes every text but a plain name: Rasa expands ${VARIABLE} only where it is unquoted."""

    def represent_text(self, text: str) -> yaml.Node:
        style = None if _NAME.fullmatch(text) else '"'
        if max(text, default="") > "\uffff" and text.isprintable():  # double quotes escape emoji
            style = "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def as_yaml(content: object) -> str:
    """YAML in which Rasa reads each text as it is. No text takes more than a line."""
    return yaml.dump(content, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=math.inf)


def read_nodes(path: Path) -> yaml.Node | None:
    """A file's content, with the line of each part."""
    try:
        return yaml.compose("".join(all_lines(path)), yaml.SafeLoader)
    except yaml.YAMLError as error:
        line = error.problem_mark.line + 1 if hasattr(error, "problem_mark") else 1
        problem = getattr(error, "problem", "it has a control character")
        raise error_at(path, line, f"this is not valid YAML: {problem}. Correct it.") from error


def child(node: yaml.Node | None, name: str) -> yaml.Node | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((value for key, value in pairs if key.value == name), None)


def elements(node: yaml.Node | None) -> list[yaml.Node]:
    """Those of a list. Anything else is a list of one."""
    return node.value if isinstance(node, yaml.SequenceNode) else [node] if node else []


def text_of(node: yaml.Node | None) -> str:
    is_text = isinstance(node, yaml.ScalarNode) and not node.tag.endswith(":null")
    return node.value if node and is_text else ""
