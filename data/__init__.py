"""Storage: one SQLite file."""

import zoneinfo

# Zones then come from the tzdata package, for the whole process: a system's own files may be out of date.
zoneinfo.reset_tzpath(to=())
