# Results of Feelbench's own stages, for feelbench_selftest.gd.
const UNIT_CENTER = [
	# <center>
	# </center>
]
const UNIT_RADII = [
	# <radii>
	# </radii>
]

# A call, its arguments, and the results that it must give. The self-test names the columns.
const ROWS = [
	# <vectors>
	# </vectors>
]
