// Menu steps and flick stick: the two stages that use a stick as a button. A part of FeelbenchPlayer.cs.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;
using static Feelbench.Internal.Maths;

namespace Feelbench.Internal
{
    abstract class StickButton
    {
        public bool IsHeld;

        // A length that was scaled to exactly a threshold may come out a rounding error below it.
        protected bool Holds(double length, double press, double release) =>
            length >= (IsHeld ? release : press) - 1e-9;
    }

    // Flick stick is Julian "Jibb" Smart's.
    sealed class Flick : StickButton
    {
        double lastHeadingDeg, lastLength, owedDeg, remainingMs;

        // Degrees turned right. With no `flick` none starts, but one that is under way is finished.
        public double Step(FlickParams flick, Polar stick, double dtMs)
        {
            bool wasHeld = IsHeld;
            double rolledDeg = 0;
            IsHeld = flick != null && Holds(stick.Length, flick.Press, flick.Release);
            if (IsHeld)
            {
                // From straight up, with right as +90. Straight down is +180, whatever the sign of a zero.
                double rightward = stick.DirectionX == 0 ? 0 : stick.DirectionX;
                double headingDeg = Math.Atan2(rightward, stick.DirectionY) * DegPerRad;
                if (wasHeld)
                {
                    rolledDeg = headingDeg - lastHeadingDeg;
                    if (Math.Abs(rolledDeg) > 180) rolledDeg -= 360 * Math.Sign(rolledDeg);
                }
                else if (lastLength < flick.Press - 1e-9)
                {
                    // Only a new push flicks. A stick that was already out at a switch of context just rolls.
                    owedDeg += headingDeg;
                    remainingMs = flick.FlickMs;
                }
                lastHeadingDeg = headingDeg;
            }
            lastLength = stick.Length;
            return rolledDeg + Pay(dtMs);
        }

        // What is owed falls with the square of the time left: a fast start and a soft landing, at any frame rate.
        double Pay(double dtMs)
        {
            double timeKept = remainingMs > dtMs ? (remainingMs - dtMs) / remainingMs : 0;
            double paidDeg = owedDeg * (1 - timeKept * timeKept);
            owedDeg -= paidDeg;
            remainingMs = Math.Max(remainingMs - dtMs, 0);
            return paidDeg;
        }
    }

    sealed class Steps : StickButton
    {
        const double RoundingMs = 1e-6; // frame times are summed, and 24 frames at 60 fps must count as 400 ms
        const double Tie = 1e-9; // a stick that a zone has put exactly on a border falls the same way everywhere

        double directionDeg, waitMs;

        public int X => (int)Nearest(Math.Cos(directionDeg * RadPerDeg));
        public int Y => (int)Nearest(Math.Sin(directionDeg * RadPerDeg));

        // At a push, at a new direction, and then repeatedly, like a held key.
        public bool Fires(StepsParams steps, double x, double y, double dtMs)
        {
            bool wasHeld = IsHeld;
            IsHeld = steps != null && Holds(LengthOf(x, y), steps.Press, steps.Release);
            if (!IsHeld) return false;

            double deg = AngleDeg(x, y);
            double sectorDeg = 360.0 / steps.Directions;
            double offDeg = Math.Abs((deg - directionDeg + 540) % 360 - 180);
            if (!wasHeld || offDeg > sectorDeg / 2 + steps.StickyDeg + Tie)
            {
                directionDeg = Nearest(deg / sectorDeg + Tie) * sectorDeg;
                waitMs = steps.DelayMs;
                return true;
            }
            if (steps.RepeatMs == 0) return false;
            waitMs -= dtMs;
            if (waitMs > RoundingMs) return false;
            // The remainder is carried, but whole repeats that a long frame missed are not made up.
            waitMs = steps.RepeatMs - (RoundingMs - waitMs) % steps.RepeatMs + RoundingMs;
            return true;
        }
    }
}
