using System;
using System.Linq;
using Feelbench.Internal;

// Prints a line of a name and JSON values, for a test to check.
static class Report
{
    public static void Show(string name, params object[] values) =>
        Console.WriteLine($"={name} [{string.Join(",", values.Select(AsJson))}]");

    static string AsJson(object value)
    {
        if (value is string) return Json.Quoted((string)value);
        if (value is bool) return (bool)value ? "true" : "false";
        return Json.Number(Convert.ToDouble(value));
    }
}
