// Measures the sticks of the pad in the player's hands, so that a healthy one need not play with a worn one's zones.
//
//   var calibrator = new FeelCalibrator();
//   calibrator.Update(player.Input, player.DtMs); // once a frame, and show calibrator.Prompt
//   if (calibrator.Phase == FeelCalibrationPhase.Done) calibrator.ApplyTo(player);
//
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;
using static Feelbench.FeelCalibrationPhase;
using static Feelbench.Internal.Maths;

namespace Feelbench
{
    /// <summary>
    /// What the player is asked to do. From Flick on there is a result, so a game may stop there; the flicks show how
    /// far apart a worn stick lands, and so allow a smaller zone. Refused: a thumb was on a stick that should have
    /// rested.
    /// </summary>
    public enum FeelCalibrationPhase { Rest, Roll, LetGo, Flick, Done, Refused }

    /// <summary>Both sticks at once. To start again, make a new one.</summary>
    public sealed class FeelCalibrator
    {
        static readonly string[] Prompts =
        {
            "Let go of both sticks.",
            "Roll each stick around its rim, one way and then the other.",
            "Let go of both sticks again.",
            "Flick each stick and let it spring back, a few times.",
            "Done.",
            "A stick was touched while it should have been at rest. Try again.",
        };

        public readonly FeelStickCalibrator Left = new FeelStickCalibrator(), Right = new FeelStickCalibrator();

        /// <summary>That of the stick which is behind.</summary>
        public FeelCalibrationPhase Phase
        {
            get
            {
                if (Left.Phase == Refused || Right.Phase == Refused) return Refused;
                return Left.Phase < Right.Phase ? Left.Phase : Right.Phase;
            }
        }

        /// <summary>In English. Go by Phase for words of your own.</summary>
        public string Prompt => Prompts[(int)Phase];

        public void Update(FeelInput input, double dtMs)
        {
            Left.Update(input.LeftX, input.LeftY, dtMs);
            Right.Update(input.RightX, input.RightY, dtMs);
        }

        /// <summary>False, and nothing changes, while there is no result.</summary>
        public bool ApplyTo(FeelPlayer player)
        {
            if (Left.Result == null || Right.Result == null) return false;
            bool hasLeft = player.SetCalibration(FeelSide.Left, Left.Result);
            return player.SetCalibration(FeelSide.Right, Right.Result) && hasLeft;
        }
    }

    public sealed class FeelStickCalibrator
    {
        // The limits and margins were chosen on simulated worn pads.
        const double SettleMs = 400; // for the hand to leave the pad
        const double FirstRestMs = 1000;
        const double RingMs = 150; // a released stick rings for this long
        const double LandingMs = 250;
        const double BlockMs = 100; // a mean over this long has little noise left, and still shows a thumb
        const double StillWithin = 0.015;
        const double MostNoise = 0.06;
        const double FarthestRest = 0.4;
        const double Pushed = 0.6;
        const double LandsWithin = 0.11; // of the first rest
        const int Rests = 7;
        const int Rays = 48;
        const int LapsOneWay = 3;
        const double InnerMargin = 0.03;
        const double OuterMargin = 0.03;

        public FeelCalibrationPhase Phase { get; private set; }
        /// <summary>Null until the Flick phase.</summary>
        public FeelCalibration Result { get; private set; }

        double waitedMs, noise;
        bool wasPushed;
        readonly Stretch rest = new Stretch(), block = new Stretch();
        readonly double[] restsX = new double[Rests], restsY = new double[Rests];
        int restCount;

        // The last point on the rim: its angle, counted in rays, and its radius.
        double lastRay, lastRadius;
        int pointsOnRim, raysCrossed;
        // The farthest reach along each ray. A worn rim can be lower one way round than the other.
        readonly double[] clockwise = new double[Rays], counterClockwise = new double[Rays];

        /// <summary>Takes the raw position: -1..1, Y up.</summary>
        public void Update(double x, double y, double dtMs)
        {
            if (!IsFinite(x + y + dtMs) || dtMs <= 0 || Phase >= Done) return;
            if (Phase == Rest) WatchFirstRest(x, y, dtMs);
            else if (Phase == Roll) WatchRoll(x, y);
            else WatchLanding(x, y, dtMs);
        }

        // The mean of the samples of one stretch of time, and the box that holds them.
        sealed class Stretch
        {
            public double Ms, X, Y;
            int count;
            double minX, maxX, minY, maxY;

            // How far the samples reach from the middle of their box.
            public double Reach => LengthOf(maxX - minX, maxY - minY) / 2;

            public void Clear() => Ms = count = 0;

            public void Add(double x, double y, double dtMs)
            {
                if (count == 0)
                {
                    X = minX = maxX = x;
                    Y = minY = maxY = y;
                }
                count++;
                Ms += dtMs;
                X += (x - X) / count;
                Y += (y - Y) / count;
                minX = Math.Min(minX, x);
                maxX = Math.Max(maxX, x);
                minY = Math.Min(minY, y);
                maxY = Math.Max(maxY, y);
            }
        }

        // Adds a sample to the present rest. False if the stick has moved.
        bool StaysStill(double x, double y, double dtMs)
        {
            rest.Add(x, y, dtMs);
            block.Add(x, y, dtMs);
            if (LengthOf(x, y) > FarthestRest || rest.Reach > MostNoise) return false;
            if (block.Ms < BlockMs) return true;
            block.Clear();
            return LengthOf(block.X - rest.X, block.Y - rest.Y) <= StillWithin;
        }

        void ClearRest()
        {
            rest.Clear();
            block.Clear();
        }

        void AwaitLanding()
        {
            wasPushed = true;
            waitedMs = 0;
            ClearRest();
        }

        void KeepRest()
        {
            restsX[restCount] = rest.X;
            restsY[restCount] = rest.Y;
            restCount++;
            noise = Math.Max(noise, rest.Reach);
            wasPushed = false;
        }

        void WatchFirstRest(double x, double y, double dtMs)
        {
            if (waitedMs < SettleMs) waitedMs += dtMs;
            else if (!StaysStill(x, y, dtMs)) Phase = Refused;
            else if (rest.Ms >= FirstRestMs)
            {
                KeepRest();
                Phase = Roll;
            }
        }

        void WatchRoll(double rawX, double rawY)
        {
            double x = Centered(rawX, restsX[0]), y = Centered(rawY, restsY[0]);
            double radius = LengthOf(x, y);
            double ray = Math.Atan2(y, x) / (2 * Math.PI) * Rays;
            double turn = ray - lastRay - Rays * Nearest((ray - lastRay) / Rays);
            if (radius < Pushed || Math.Abs(turn) > Rays / 4.0) pointsOnRim = 0;
            else if (pointsOnRim > 0 && Math.Abs(turn) < 0.5) return;
            // The first point of a roll is still on its way out.
            if (pointsOnRim >= 2) Cross(turn, Math.Min(radius, lastRadius));
            if (radius >= Pushed) pointsOnRim++;
            lastRay = ray;
            lastRadius = radius;
            if (!IsRimKnown()) return;
            Phase = LetGo;
            AwaitLanding();
        }

        // Every ray that the stick has passed since the last point reaches at least this far.
        void Cross(double turn, double radius)
        {
            double[] reach = turn > 0 ? counterClockwise : clockwise;
            double end = Math.Max(lastRay, lastRay + turn);
            for (int ray = (int)Math.Ceiling(Math.Min(lastRay, lastRay + turn)); ray < end; ray++)
            {
                int i = (ray + Rays) % Rays;
                reach[i] = Math.Max(reach[i], radius);
                raysCrossed++;
            }
        }

        // The lower of the two ways round, or the only one. 0 where the stick has not been.
        double RimAt(int ray)
        {
            double a = clockwise[ray], b = counterClockwise[ray];
            return a > 0 && b > 0 ? Math.Min(a, b) : Math.Max(a, b);
        }

        bool IsRimKnown()
        {
            bool isOneWayEnough = raysCrossed >= LapsOneWay * Rays;
            for (int ray = 0; ray < Rays; ray++)
            {
                bool bothWays = clockwise[ray] > 0 && counterClockwise[ray] > 0;
                if (!bothWays && !(isOneWayEnough && RimAt(ray) > 0)) return false;
            }
            return true;
        }

        void WatchLanding(double x, double y, double dtMs)
        {
            if (LengthOf(x, y) > Pushed) AwaitLanding();
            else if (!wasPushed) return;
            else if (waitedMs < RingMs) waitedMs += dtMs;
            else if (!StaysStill(x, y, dtMs)) ClearRest();
            else if (rest.Ms >= LandingMs) Land();
        }

        void Land()
        {
            // A thumb can hold a stick still, but not where its spring puts it.
            if (LengthOf(rest.X - restsX[0], rest.Y - restsY[0]) > LandsWithin)
            {
                Phase = Refused;
                Result = null;
                return;
            }
            KeepRest();
            Result = Fit();
            Phase = restCount < Rests ? Flick : Done;
        }

        FeelCalibration Fit()
        {
            double centerX = 0, centerY = 0, scatter = 0, nearestRim = double.MaxValue;
            for (int i = 0; i < restCount; i++)
            {
                centerX += restsX[i] / restCount;
                centerY += restsY[i] / restCount;
            }
            for (int i = 0; i < restCount; i++)
                scatter = Math.Max(scatter, LengthOf(restsX[i] - centerX, restsY[i] - centerY));
            var gateRadii = new double[Rays];
            for (int ray = 0; ray < Rays; ray++)
            {
                gateRadii[ray] = RimAt(ray);
                nearestRim = Math.Min(nearestRim, gateRadii[ray]);
            }
            // The next rest may lie beyond those seen.
            // While those are few, an offset or noise is taken as a sign of wear.
            double wear = Math.Min(0.5 * LengthOf(centerX, centerY) + noise, 0.05);
            double farthest = 1.3 * scatter + noise + wear * (Rests - restCount) / (Rests - 2);
            // The centre and the gate both magnify what reaches the dead zone.
            double travel = (1 - Math.Max(Math.Abs(centerX), Math.Abs(centerY))) * nearestRim;
            // The rim was measured around the first rest.
            double shift = LengthOf(centerX - restsX[0], centerY - restsY[0]);
            return new FeelCalibration
            {
                CenterX = centerX,
                CenterY = centerY,
                GateRadii = gateRadii,
                Inner = Math.Min(InnerMargin + farthest / travel, 0.55),
                Outer = Math.Min(OuterMargin + noise + shift / 2, 0.4),
            };
        }
    }
}
