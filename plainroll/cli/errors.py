from adapters.platform import PlatformError
from engine.kernel.dice.faces import BadScript
from engine.kernel.errors import BadFile, BadRuleSet
from plainroll.settings import BadSettings
from plainroll.tables.log import NewerData
from state.records import StoreError

MENDABLE = (BadFile, BadRuleSet, BadScript, BadSettings, NewerData, PlatformError, StoreError)
