// Gyro aim: from a pad's sensors to the camera's turn. A FeelPlayer runs it; a game needs only FeelGyroCalibrator.
// Player space, tightening and tiered smoothing are Julian "Jibb" Smart's, as he describes them on GyroWiki.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;
using Feelbench.Internal;
using static Feelbench.Internal.Maths;

namespace Feelbench
{
    [Serializable]
    public struct FeelVector
    {
        public double X, Y, Z;

        public FeelVector(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public double Length => Math.Sqrt(Dot(this));
        public double Dot(FeelVector other) => X * other.X + Y * other.Y + Z * other.Z;
        public FeelVector Cross(FeelVector other) =>
            new FeelVector(Y * other.Z - Z * other.Y, Z * other.X - X * other.Z, X * other.Y - Y * other.X);
        public static FeelVector operator +(FeelVector a, FeelVector b) =>
            new FeelVector(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static FeelVector operator -(FeelVector a, FeelVector b) =>
            new FeelVector(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static FeelVector operator *(FeelVector a, double by) => new FeelVector(a.X * by, a.Y * by, a.Z * by);
        public static FeelVector operator /(FeelVector a, double by) => new FeelVector(a.X / by, a.Y / by, a.Z / by);
    }

    /// <summary>One physical pad's sensors. Its vectors are in the pad's axes, as of the last sample.</summary>
    public sealed class FeelSensor
    {
        const double MostStoredBiasDegPerS = 100;
        const double SettlingMs = 1000; // in which the accelerometer corrects most of an error in "up"
        const double MostSquaredError = 0.5; // a reading whose square is this far from 1 g is mostly the hand

        /// <summary>
        /// Degrees a second. A game may save it with the pad's serial number, and give it to SetBias next time.
        /// </summary>
        public FeelVector Bias => estimate.Bias;
        /// <summary>Degrees a second, without the bias.</summary>
        public FeelVector Rate { get; private set; }
        /// <summary>
        /// The unit vector that points away from the ground. With no accelerometer, the pad is taken to lie flat.
        /// </summary>
        public FeelVector Up { get; private set; } = new FeelVector(0, 1, 0);
        internal double SampleMs { get; private set; }

        readonly BiasEstimate estimate = new BiasEstimate();
        bool knowsUp;

        /// <summary>
        /// Starts again from a known bias. False, and nothing changes, for one that no pad has, as from a damaged save.
        /// </summary>
        public bool SetBias(FeelVector bias)
        {
            // Math.Max passes NaN on.
            double largest = Math.Max(Math.Abs(bias.X), Math.Max(Math.Abs(bias.Y), Math.Abs(bias.Z)));
            bool isSound = largest <= MostStoredBiasDegPerS;
            if (isSound) estimate.StartFrom(bias);
            return isSound;
        }

        internal void Step(FeelGyroSample given, bool autoCalibrate)
        {
            FeelGyroSample sample = given.Usable();
            if (autoCalibrate) estimate.Add(sample);
            SampleMs = sample.DtMs;
            Rate = sample.Rate - Bias;
            TrackGravity(sample.Acceleration);
        }

        // The gyro follows quick turns, and the accelerometer, which also feels the hand, slowly pulls back to true.
        void TrackGravity(FeelVector acceleration)
        {
            double trust = Math.Max(1 - Math.Abs(acceleration.Dot(acceleration) - 1) / MostSquaredError, 0);
            if (!knowsUp && trust == 0) return;
            double pull = knowsUp ? trust * SampleMs / (SettlingMs + SampleMs) : 1;
            // Seen from the pad, the world turns the other way.
            FeelVector up = knowsUp ? Up + Up.Cross(Rate) * (RadPerDeg * SampleMs / 1000) : new FeelVector();
            up += (acceleration - up) * pull;
            Up = up / up.Length;
            knowsUp = true;
        }
    }

    public enum FeelGyroPhase { Measuring, Done, Refused }

    /// <summary>Manual calibration, behind "put the pad down". It takes 2.5 s, and refuses a pad that moves.</summary>
    public sealed class FeelGyroCalibrator
    {
        const double PutDownMs = 500; // for the hand to leave the pad
        const double MostTableSpreadDegPerS = 0.5; // sensors are quieter than this, and hands are not
        const double MostTableRateDegPerS = 10;
        const double SameBiasDegPerS = 0.2;

        public FeelGyroPhase Phase { get; private set; }

        readonly QuietWindow window = new QuietWindow();
        FeelVector bias;
        bool hasFirstReading;
        double waitedMs;

        /// <summary>Call once a frame, with player.Input. Once it is done, the player has the bias.</summary>
        public FeelGyroPhase Update(FeelPlayer player, FeelInput input)
        {
            for (int i = 0; i < input.Gyro.Count && Phase == FeelGyroPhase.Measuring; i++)
            {
                Phase = PhaseAfter(input.Gyro[i].Usable());
                if (Phase == FeelGyroPhase.Done) player.Sensor.SetBias(bias);
            }
            return Phase;
        }

        // It wants two quiet windows that agree.
        FeelGyroPhase PhaseAfter(FeelGyroSample sample)
        {
            if (waitedMs < PutDownMs)
            {
                waitedMs += sample.DtMs;
                return FeelGyroPhase.Measuring;
            }
            Outcome outcome = window.Add(sample);
            if (outcome == Outcome.Filling) return FeelGyroPhase.Measuring;
            if (outcome != Outcome.Quiet || window.SpreadDegPerS > MostTableSpreadDegPerS) return FeelGyroPhase.Refused;
            if (window.Rate.Length > MostTableRateDegPerS) return FeelGyroPhase.Refused;
            if (!hasFirstReading)
            {
                hasFirstReading = true;
                bias = window.Rate;
                return FeelGyroPhase.Measuring;
            }
            if ((window.Rate - bias).Length > SameBiasDegPerS) return FeelGyroPhase.Refused;
            bias = (bias + window.Rate) / 2;
            return FeelGyroPhase.Done;
        }
    }
}

namespace Feelbench.Internal
{
    // A frame is Add for each sample and each context that counts, and then Finish.
    sealed class Aim
    {
        const double PlayerLeeway = 1.41; // a pad that leans 45 degrees still turns the camera in full
        // In world space, pitch fades out between these: how much of "up" is left in the pad's Y or Z.
        const double OnSide = 0.125, ClearOfSide = 0.25;
        const double SmoothingLagMs = 60;

        readonly Axis yaw = new Axis(), pitch = new Axis();

        public void Add(FeelSensor sensor, ContextGyroParams gyro, FeelSpace space, double weight)
        {
            double yawDegPerS = YawDegPerS(sensor.Rate, sensor.Up, space);
            double pitchDegPerS = PitchDegPerS(sensor.Rate, sensor.Up, space);
            double degPerS = LengthOf(yawDegPerS, pitchDegPerS);
            double tightening = degPerS < gyro.TightenDegPerS ? degPerS / gyro.TightenDegPerS : 1;
            double gain = gyro.Sensitivity * Curves.FactorAt(gyro.SpeedCurve, degPerS);
            // All of it is smoothed up to half the threshold, and none from the threshold on.
            double smoothedShare = degPerS < gyro.SmoothDegPerS ? Math.Min(2 - 2 * degPerS / gyro.SmoothDegPerS, 1) : 0;
            double scale = weight * tightening * gain * sensor.SampleMs / 1000;
            yaw.Add(yawDegPerS * scale, smoothedShare);
            pitch.Add(pitchDegPerS * scale, smoothedShare);
        }

        public void Finish(FeelTurn turn, double dtMs)
        {
            turn.YawDeg = yaw.Finish(dtMs);
            turn.PitchDeg = pitch.Finish(dtMs);
        }

        static double YawDegPerS(FeelVector rate, FeelVector up, FeelSpace space)
        {
            if (space == FeelSpace.Local) return -rate.Y;
            if (space == FeelSpace.World) return -rate.Dot(up);
            double most = LengthOf(rate.Y, rate.Z);
            return -Clamp(PlayerLeeway * (rate.Y * up.Y + rate.Z * up.Z), -most, most);
        }

        static double PitchDegPerS(FeelVector rate, FeelVector up, FeelSpace space)
        {
            if (space != FeelSpace.World) return rate.X;
            double fade = Clamp((Math.Max(Math.Abs(up.Y), Math.Abs(up.Z)) - OnSide) / (ClearOfSide - OnSide), 0, 1);
            // About the pad's X axis, made level.
            return fade > 0 ? fade * (rate.X - up.X * rate.Dot(up)) / LengthOf(up.Y, up.Z) : 0;
        }

        // Its slow part is smoothed, and what that holds back is paid later, so no angle is lost.
        sealed class Axis
        {
            double directDeg, slowDeg, owedDeg;

            public void Add(double deg, double smoothedShare)
            {
                slowDeg += deg * smoothedShare;
                directDeg += deg * (1 - smoothedShare);
            }

            public double Finish(double dtMs)
            {
                double paidDeg = FixedLag(SmoothingLagMs, owedDeg, slowDeg, dtMs);
                double deg = directDeg + paidDeg;
                owedDeg += slowDeg - paidDeg;
                directDeg = slowDeg = 0;
                return deg;
            }
        }
    }
}
