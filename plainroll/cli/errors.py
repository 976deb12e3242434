from adapters.platform import PlatformError
from engine.kernel.dice.faces import BadScript
from engine.kernel.errors import BadFile
from plainroll.settings import BadSettings
from plainroll.tables.log import NewerData
from state.records import StoreError

MENDABLE = (BadFile, BadScript, BadSettings, NewerData, PlatformError, StoreError)
