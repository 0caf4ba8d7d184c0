"""Whether JSON from outside has the shape that a type declares. pydantic would not run in a browser."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

Check = Callable[[Any], bool]


@cache
def check_for(shape: Any) -> Check:
    """In `Annotated`, what follows the type are further checks."""
    origin, parts = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda value: True
    if origin is Literal:
        return lambda value: value in parts
    if origin is NotRequired:
        return check_for(parts[0])
    if origin is Annotated:
        checks = [check_for(parts[0]), *parts[1:]]
        return lambda value: all(check(value) for check in checks)
    if origin in (Union, UnionType):
        checks = [check_for(part) for part in parts]
        return lambda value: any(check(value) for check in checks)
    if origin is list:
        fits = check_for(parts[0])
        return lambda value: type(value) is list and all(map(fits, value))
    if origin is dict:
        fits = check_for(parts[1])
        return lambda value: type(value) is dict and all(map(fits, value.values()))
    if is_typeddict(shape):
        fields = {name: check_for(hint) for name, hint in get_type_hints(shape, include_extras=True).items()}
        return lambda value: (
            type(value) is dict
            and all(
                fits(value[name]) if name in value else name in shape.__optional_keys__
                for name, fits in fields.items()
            )
        )
    return lambda value: type(value) is (shape or NoneType)
