"""YAML whose values stay text, and the `--set` that changes them."""

from typing import Any

import yaml

from er_core.errors import UserError


class _Loader(yaml.BaseLoader):
    """Keeps scalars as text for pydantic to type: YAML's own guesses make `NO` false, `010` 8."""

    def construct_scalar(self, node: Any) -> Any:
        if not node.style and node.value in ("", "~", "null"):
            return None
        return super().construct_scalar(node)

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        keys = [key.value for key, _ in node.value]
        for position, (key, _) in enumerate(node.value):
            if key.value in keys[:position]:
                raise yaml.MarkedYAMLError(None, None, f"{key.value!r} is repeated", key.start_mark)
        return super().construct_mapping(node, deep)


def parse(text: str, where: str) -> Any:
    """Mappings, lists, text and None. `where` names the text in an error."""
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(f"{where}{line}: not valid YAML: {error.problem}") from None
    except yaml.YAMLError as error:
        raise UserError(f"{where}: not valid YAML: {error}") from None


def override(data: dict[str, Any], setting: str) -> None:
    """Apply `key.path=value`."""
    path, equals, value = setting.partition("=")
    if not equals:
        raise UserError(f"--set {setting}: write it as key.path=value")
    *parents, key = path.strip().split(".")
    for parent in parents:
        if not isinstance(data.get(parent), dict):
            data[parent] = {}
        data = data[parent]
    data[key] = parse(value, f"--set {setting}")
