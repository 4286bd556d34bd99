// Reads a tuning that came over the live link, and refuses one that this export cannot run. A part of FeelbenchLink.cs.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#if UNITY_EDITOR || ((DEBUG || DEVELOPMENT_BUILD) && !UNITY_WEBGL)
using System;
using System.Collections.Generic;
using System.Linq;

namespace Feelbench.Internal
{
    sealed class TuningReader
    {
        const int MostEntries = 257;
        const int LargestInteger = 256;

        // 0 until it has been read.
        public long Revision { get; private set; }

        // Throws a FormatException that names the fault.
        public FeelTuning Read(string message) => new Value(Json.Parse(message), "").Record(fields =>
        {
            fields["type"].Choice("tuning");
            Revision = fields["revision"].Whole(0, int.MaxValue);
            return new FeelTuning
            {
                Profiles = fields["profiles"].List(item => item.Record(ReadProfile), 1, MostEntries),
                Contexts = fields["contexts"].List(item => item.Record(ReadContext), 1, MostEntries),
            };
        });

        // <readers>
        // </readers>

        // A record's members. One that is never asked for is unknown to this export.
        sealed class Fields
        {
            readonly Dictionary<string, object> members;
            readonly HashSet<string> asked = new HashSet<string>();
            readonly string prefix;

            public Fields(Dictionary<string, object> members, string path)
            {
                this.members = members;
                prefix = path == "" ? "" : path + ".";
            }

            public Value this[string key] => Optional(key) ?? throw new FormatException($"{prefix}{key} is missing");

            public Value Optional(string key)
            {
                asked.Add(key);
                return members.ContainsKey(key) ? new Value(members[key], prefix + key) : null;
            }

            public bool IsKind(params string[] kinds) => kinds.Contains(this["kind"].Text());

            public void RefuseUnknown()
            {
                string unknown = members.Keys.Except(asked).FirstOrDefault();
                if (unknown == null) return;
                throw new FormatException($"{prefix}{unknown.Substring(0, Math.Min(unknown.Length, 40))} is unknown");
            }
        }

        sealed class Value
        {
            readonly object json;
            readonly string path;

            public Value(object json, string path)
            {
                this.json = json;
                this.path = path;
            }

            public double Number() => json is double && Maths.IsFinite((double)json) ? (double)json : throw Invalid();
            public int Integer() => (int)Whole(1, LargestInteger);
            public bool Boolean() => json is bool ? (bool)json : throw Invalid();
            public string Text() => json as string ?? throw Invalid();
            public FeelFamily Family() => (FeelFamily)Whole(0, Enum.GetValues(typeof(FeelFamily)).Length - 1);
            public double[] Numbers() => List(item => item.Number(), 1);
            public uint[] Ids() => List(item => (uint)item.Whole(0, uint.MaxValue), 0);

            public long Whole(long min, long max)
            {
                double value = Number();
                if (value < min || value > max || value != Math.Floor(value)) throw Invalid();
                return (long)value;
            }

            public int Choice(params string[] choices)
            {
                int index = Array.IndexOf(choices, Text());
                return index >= 0 ? index : throw Invalid();
            }

            public double[,] Curve()
            {
                double[][] points = List(point => point.List(item => item.Number(), 2, 2), 2);
                var curve = new double[points.Length, 2];
                for (int i = 0; i < points.Length; i++)
                {
                    bool rises = i == 0 || points[i][0] > points[i - 1][0];
                    if (!rises) throw Invalid();
                    curve[i, 0] = points[i][0];
                    curve[i, 1] = points[i][1];
                }
                return curve;
            }

            public T[] List<T>(Func<Value, T> read, int fewest, int most = int.MaxValue)
            {
                var items = json as List<object>;
                if (items == null || items.Count < fewest || items.Count > most) throw Invalid();
                return items.Select((item, i) => read(new Value(item, $"{path}[{i}]"))).ToArray();
            }

            public T Record<T>(Func<Fields, T> read)
            {
                var members = json as Dictionary<string, object>;
                if (members == null) throw Invalid();
                var fields = new Fields(members, path);
                T record = read(fields);
                fields.RefuseUnknown();
                return record;
            }

            FormatException Invalid() => new FormatException((path == "" ? "the message" : path) + " is not valid");
        }
    }
}
#endif
