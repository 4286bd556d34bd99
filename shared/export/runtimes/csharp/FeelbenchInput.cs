// What a FeelPlayer takes and gives in a frame.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;
using System.Collections.Generic;
using static Feelbench.Internal.Maths;

namespace Feelbench
{
    /// <summary>One reading of a pad's sensors, on SDL's axes: X right, Y up, Z toward the player.</summary>
    public struct FeelGyroSample
    {
        /// <summary>The time since the sample before, for which this rate held.</summary>
        public double DtMs;
        /// <summary>Degrees a second, by the right-hand rule.</summary>
        public double Gx, Gy, Gz;
        /// <summary>In g. A pad that lies flat reads (0, 1, 0), and one with no accelerometer all zeros.</summary>
        public double Ax, Ay, Az;

        const double LongestMs = 100; // a longer silence is a dropped link, in which nobody knows how the pad turned

        internal FeelVector Rate => new FeelVector(Gx, Gy, Gz);
        internal FeelVector Acceleration => new FeelVector(Ax, Ay, Az);

        internal FeelGyroSample Usable() => new FeelGyroSample
        {
            DtMs = Math.Min(Duration(DtMs), LongestMs),
            Gx = Finite(Gx), Gy = Finite(Gy), Gz = Finite(Gz),
            Ax = Finite(Ax), Ay = Finite(Ay), Az = Finite(Az),
        };
    }

    /// <summary>One frame's raw input, with no dead zone applied.</summary>
    public sealed class FeelInput
    {
        /// <summary>-1..1, X right and Y up.</summary>
        public double LeftX, LeftY, RightX, RightY;
        /// <summary>0..1.</summary>
        public double LeftTrigger, RightTrigger;
        /// <summary>The sum of this frame's counts, Y down.</summary>
        public double MouseX, MouseY;
        /// <summary>Add every sample since the last frame. It has room for a quarter of a second at 1 kHz.</summary>
        public readonly List<FeelGyroSample> Gyro = new List<FeelGyroSample>(256);
        /// <summary>The gyro then turns nothing, but goes on calibrating.</summary>
        public bool GyroPaused;

        /// <summary>Between frames: movement counts once, while a position holds.</summary>
        public void ClearMovement()
        {
            MouseX = MouseY = 0;
            Gyro.Clear();
        }

        internal void CopyFrom(FeelInput other)
        {
            if (other == this) return;
            LeftX = other.LeftX;
            LeftY = other.LeftY;
            RightX = other.RightX;
            RightY = other.RightY;
            LeftTrigger = other.LeftTrigger;
            RightTrigger = other.RightTrigger;
            MouseX = other.MouseX;
            MouseY = other.MouseY;
            GyroPaused = other.GyroPaused;
            Gyro.Clear();
            foreach (FeelGyroSample sample in other.Gyro) Gyro.Add(sample);
        }
    }

    public sealed class FeelStickOutput
    {
        /// <summary>X right and Y up, at most 1 long.</summary>
        public double X, Y;
        /// <summary>Turned right and up in this frame, by the look stage.</summary>
        public double YawDeg, PitchDeg;
        /// <summary>Turned right in this frame, by flick stick.</summary>
        public double FlickDeg;
        /// <summary>A move through a menu: -1, 0 or 1, with Y up.</summary>
        public int StepX, StepY;
    }

    /// <summary>Degrees turned right and up in this frame.</summary>
    public sealed class FeelTurn
    {
        public double YawDeg, PitchDeg;
    }

    /// <summary>
    /// One physical stick, as FeelCalibrator measures it. Its zones take the place of the profile's radial ones.
    /// It is plain data, which a game can save with the pad's serial number.
    /// </summary>
    [Serializable]
    public sealed class FeelCalibration : FeelUnit
    {
        public double Inner, Outer;

        // NaN fails every one of these tests.
        internal bool IsSound =>
            GateRadii != null && Array.TrueForAll(GateRadii, radius => radius >= 0.1 && radius <= 2)
            && Math.Abs(CenterX) < 1 && Math.Abs(CenterY) < 1
            && Inner >= 0 && Outer >= 0 && Inner + Outer < 1;
    }
}
