// Results of Feelbench's own stages, for feelbench_selftest.c.
static const double unit_center[] = {
    // <center>
    // </center>
};
static const double unit_radii[] = {
    // <radii>
    // </radii>
};

// Each row is a call, its arguments and the results that it must give. The self-test says which column is which.
static const double vectors[][11] = {
    // <vectors>
    // </vectors>
};
