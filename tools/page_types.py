"""Write the page's types from the application's: `python -m tools.page_types`. It needs `npm ci` first."""

import inspect
import json
import subprocess
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NotRequired

from pydantic import ConfigDict, TypeAdapter, WithJsonSchema
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict

from stoher.app import Application, data
from stoher.app.analysis.service import AnalysisBoard
from stoher.app.household.service import Household
from stoher.server.devices import Devices
from stoher.server.routes import ROUTERS
from stoher.server.routes.seats import Invitation

ROOT = Path(__file__).parents[1]
TARGET = ROOT / "src" / "stoher" / "web" / "static" / "application.d.ts"
HEADER = "// Made by `python -m tools.page_types` from src/stoher/app. Do not edit it.\n"
CONVERTER = ROOT / "node_modules" / "json-schema-to-typescript" / "dist" / "src" / "cli.js"
OPTIONS = ["--bannerComment=", "--no-additionalProperties", "--no-unknownAny", "--style.printWidth=108"]
SERVICES = (Application, Household, AnalysisBoard, Devices)

# The page has a file as a Blob. To a code, the server adds a link.
IN_THE_PAGE: dict[object, object] = {
    bytes: Annotated[bytes, WithJsonSchema({"tsType": "Blob"})],
    data.Code: Invitation,
}


class _SchemaForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        """The converter would make a named type of each field with a title."""
        return False

    def any_schema(self, schema: object) -> dict[str, str]:
        return {"tsType": "any"}


def page_types(node: str = "node") -> str:
    routes = [getattr(route, "name", "") for router in ROUTERS for route in router.routes]
    methods = {name: getattr(each, name) for name in routes for each in SERVICES if hasattr(each, name)}
    methods.pop("watch")
    everything = _typed_dict(
        "Transport",
        arguments=_typed_dict("Arguments", **{name: _arguments(each) for name, each in methods.items()}),
        results=_typed_dict("Results", **{name: _result(each) for name, each in methods.items()}),
        pushed=data.State | data.Presence,
    )
    adapter = TypeAdapter(list[everything], config=ConfigDict(use_attribute_docstrings=True))  # type: ignore[valid-type]
    schema = adapter.json_schema(schema_generator=_SchemaForTypeScript)
    schema = schema["$defs"].pop("Transport") | {"$defs": schema["$defs"]}
    types = subprocess.check_output([node, CONVERTER, *OPTIONS], input=json.dumps(schema), encoding="utf-8")
    return f"{HEADER}\ndeclare namespace App {{\n{textwrap.indent(types, '  ')}}}\n"


def _arguments(method: Callable[..., object]) -> object:
    fields: dict[str, object] = {}
    for name, parameter in list(inspect.signature(method).parameters.items())[2:]:  # After self and caller.
        kind = IN_THE_PAGE.get(parameter.annotation, parameter.annotation)
        fields[name] = kind if parameter.default is parameter.empty else NotRequired[kind]
    return _typed_dict(f"{method.__name__.title().replace('_', '')}Arguments", **fields)


def _result(method: Callable[..., object]) -> object:
    returned = inspect.signature(method).return_annotation
    return IN_THE_PAGE.get(returned, returned)


def _typed_dict(name: str, /, **fields: object) -> Any:
    return TypedDict(name, fields)  # type: ignore[operator]


if __name__ == "__main__":
    TARGET.write_text(page_types(), encoding="utf-8", newline="\n")
