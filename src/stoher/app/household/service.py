"""A method for each thing that a person does with their household. They are written in `methods/`.

As in `Application`, each takes a `Caller` and plain data. Most changes return the new overview.
"""

from stoher.app.household.methods.evening import EveningMethods
from stoher.app.household.methods.files import FileMethods
from stoher.app.household.methods.pads import PadMethods
from stoher.app.household.methods.people import PeopleMethods
from stoher.app.household.methods.results import ResultMethods
from stoher.app.household.methods.rules import RuleMethods
from stoher.app.household.methods.tables import TableMethods


class Household(
    PeopleMethods, RuleMethods, TableMethods, ResultMethods, PadMethods, EveningMethods, FileMethods
):
    """A host reaches it as `Application.household`."""
