@tool
class_name TrueshotGunner
extends Resource
## Human faults for a turret, which make it fair.
##
## Any number of turrets can share one. Each keeps its own memory of what it saw.
## [codeblock]
## var grunt := TrueshotGunner.new()
## grunt.reaction = 0.3
## grunt.spread = deg_to_rad(3.0)
## $Turret.gunner = grunt
## [/codeblock]

## The share of the target's speed that it allows for.
@export_range(0, 1, 0.01, "or_greater") var lead: float = 1.0:
	set(value):
		lead = value
		emit_changed()
## It acts on what it saw this long ago, so a dodge fools it.
@export_range(0, 2, 0.01, "or_greater", "suffix:s") var reaction: float = 0.0:
	set(value):
		reaction = value
		emit_changed()
## Shots scatter evenly within this angle of the aim.
@export_range(0, 45, 0.1, "or_greater", "radians_as_degrees") var spread: float = 0.0:
	set(value):
		spread = value
		emit_changed()
