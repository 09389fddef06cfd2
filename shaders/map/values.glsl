// What a map operator works on. It defines `void apply(inout vec4 values[VALUES], ivec3 cell)`: `values` holds a
// quad of each output and then of each input, running down from `cell`, and it replaces the outputs.

#define MAP_ARGUMENTS 8
#define MAP_SCALAR(index) SCALAR(MAP_ARGUMENTS + (index))
// Where a large job is cut in parts: the row of the job at which this part starts.
#define FIRST_ROW int(ARGUMENT(4))
// Operands after the values, which the operator loads for itself.
#define TABLE_SLOT(index) (FIRST_VALUE + VALUES + (index))
