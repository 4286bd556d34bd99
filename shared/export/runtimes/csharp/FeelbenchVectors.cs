// Results of Feelbench's own stages, for FeelbenchSelfTest.cs.
namespace Feelbench
{
    static class Vectors
    {
        public static readonly double[] UnitCenter =
        {
            // <center>
            // </center>
        };

        public static readonly double[] UnitRadii =
        {
            // <radii>
            // </radii>
        };

        // A call, its arguments, and the results that it must give. The self-test names the columns.
        public static readonly double[,] Rows =
        {
            // <vectors>
            // </vectors>
        };
    }
}
