// Results of Feelbench's own stages, for feelbench-selftest.ts.
export const UNIT_CENTER: readonly number[] = [
  // <center>
  // </center>
];
export const UNIT_RADII: readonly number[] = [
  // <radii>
  // </radii>
];

// Each row is a call, its arguments and the results that it must give. The self-test says which column is which.
export const VECTORS: readonly (readonly number[])[] = [
  // <vectors>
  // </vectors>
];
