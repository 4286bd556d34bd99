// Finds a gyro's bias, the rate that it reports while it is still, during play. A part of FeelbenchGyro.cs.
//
// A pad that is held still and one that tracks a slow target both give a steady rate. So a few candidates are kept,
// and the most believable one is in force: one that comes back in every pause, was seen with little shaking, and is
// near the stored bias or zero. A reading that disagrees starts a rival, and so tracking steals no aim.
// The constants were chosen by trial, on simulated hands and real sensors.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;
using static Feelbench.Internal.Maths;

namespace Feelbench.Internal
{
    // Quiet and Shaky both end a window.
    enum Outcome { Filling, Quiet, Shaky, Moved }

    // Cuts the samples into windows in which the pad turned steadily, or not at all.
    sealed class QuietWindow
    {
        const double WindowMs = 1000; // long enough for a hand's sway to cancel, and short enough to fit into a pause
        const double MoveDegPerS = 12; // a sample this far from the window's first is a move; tremor stays below it
        const double MostSpreadDegPerS = 3; // a window that shakes more says too little
        const double LeastSpreadDegPerS = 0.02; // below any real sensor's noise
        const double MostTiltDegPerS = 0.3; // up to this, plus the spread, a tilt may be the accelerometer's noise

        // The last window's reading: its mean rate, the accelerometer's mean, and its standard deviation on one axis.
        public FeelVector Rate, Up;
        public double SpreadDegPerS;

        FeelVector first, sum; // the sum is of each rate less the first one, times its duration
        FeelVector early, late; // gravity is summed over each half, to see a tilt
        double elapsedMs, earlyMs, squares;

        public Outcome Add(FeelGyroSample sample)
        {
            if (elapsedMs == 0) first = sample.Rate;
            FeelVector offset = sample.Rate - first;
            double squared = offset.Dot(offset);
            if (squared > MoveDegPerS * MoveDegPerS)
            {
                Clear();
                return Outcome.Moved;
            }
            if (elapsedMs < WindowMs / 2)
            {
                earlyMs += sample.DtMs;
                early += sample.Acceleration * sample.DtMs;
            }
            else late += sample.Acceleration * sample.DtMs;
            sum += offset * sample.DtMs;
            squares += squared * sample.DtMs;
            elapsedMs += sample.DtMs;
            // Half a millisecond short, so that the rounding of a sum cannot decide where a window ends.
            if (elapsedMs < WindowMs - 0.5) return Outcome.Filling;
            bool wasQuiet = Read();
            Clear();
            return wasQuiet ? Outcome.Quiet : Outcome.Shaky;
        }

        public void Clear()
        {
            elapsedMs = earlyMs = squares = 0;
            sum = early = late = new FeelVector();
        }

        bool Read()
        {
            FeelVector mean = sum / elapsedMs;
            double variance = (squares / elapsedMs - mean.Dot(mean)) / 3;
            SpreadDegPerS = Math.Sqrt(Math.Max(variance, LeastSpreadDegPerS * LeastSpreadDegPerS));
            Rate = first + mean;
            Up = (early + late) / elapsedMs;
            FeelVector tilt = late / (elapsedMs - earlyMs) - early / earlyMs;
            double tiltDegPerS = tilt.Length * DegPerRad / (elapsedMs / 2000);
            return SpreadDegPerS <= MostSpreadDegPerS && tiltDegPerS <= MostTiltDegPerS + SpreadDegPerS;
        }
    }

    sealed class BiasEstimate
    {
        const double MostBiasDegPerS = 8; // from where it is expected
        const double UsualBiasDegPerS = 2;
        const double ErrorPerSpread = 0.22; // the error of a window's mean, as a share of its spread
        const double WarmingVariancePerS = 0.00009; // how fast warming makes a candidate uncertain
        const double Agreement = 3; // a reading agrees within this many standard errors, plus the slack
        const double AgreementSlackDegPerS = 0.1;
        const double EvidenceLifeS = 900; // evidence fades, so that a bias which has moved can be overtaken
        const double StillnessWorth = 3; // of having been seen with e times less shaking
        const double TakeoverMargin = 2.2; // by which a rival must be more believable
        const double RunDiscount = 4; // how much less each further second of one pause counts
        const double LeastSupport = 0.08; // that a second adds, so a very long pause wins in the end
        const double RunKept = 0.95; // of a candidate's run, after a reading for another
        const double RefutedSupportKept = 0.65; // after a reading that shows a candidate wrong
        // A stored bias counts like a pause in the hands that hold the pad now, but for less than a pad on a table.
        const double StoredVariance = 0.01;
        const double StoredSupport = 1.5;
        const double SteadiestHandsDegPerS = 0.1;

        // One with no support is an empty place.
        sealed class Candidate
        {
            public FeelVector Rate;
            public double Variance, Support;
            public double Spread; // the least shaking that it was seen with
            public double Run; // its readings in the present pause

            public void Begin(FeelVector rate, double variance, double support, double spread)
            {
                Rate = rate;
                Variance = variance;
                Support = support;
                Spread = spread;
                Run = 0;
            }

            // A Kalman update: the reading and the candidate each count by how certain they are.
            public void Average(QuietWindow reading, double variance)
            {
                double share = Variance / (Variance + variance);
                Rate += (reading.Rate - Rate) * share;
                Variance *= 1 - share;
                Spread = Math.Min(Spread, reading.SpreadDegPerS);
            }

            public double AllowedGap(double variance) =>
                Agreement * Math.Sqrt(Variance + variance) + AgreementSlackDegPerS;

            // The pad did not tilt, so it can only have turned about gravity.
            // Any other difference is the candidate's error.
            public bool IsRefutedBy(QuietWindow reading, double variance) =>
                (reading.Rate - Rate).Cross(reading.Up).Length > AllowedGap(variance);
        }

        // The first is in force.
        readonly Candidate[] candidates = { new Candidate(), new Candidate(), new Candidate(), new Candidate() };
        readonly QuietWindow window = new QuietWindow();
        FeelVector stored;
        bool hasStored;
        double sinceReadingMs;

        // False until there has been a quiet window.
        bool IsKnown => candidates[0].Support > 0;

        public FeelVector Bias => IsKnown ? candidates[0].Rate : stored;

        public void StartFrom(FeelVector bias)
        {
            stored = bias;
            hasStored = true;
            sinceReadingMs = 0;
            window.Clear();
            foreach (Candidate candidate in candidates) candidate.Begin(new FeelVector(), 0, 0, 0);
        }

        public void Add(FeelGyroSample sample)
        {
            sinceReadingMs += sample.DtMs;
            Outcome outcome = window.Add(sample);
            if (outcome == Outcome.Quiet) AddReading(window);
            else if (outcome == Outcome.Moved)
                foreach (Candidate candidate in candidates) candidate.Run = 0;
        }

        void AddReading(QuietWindow reading)
        {
            if ((reading.Rate - stored).Length > MostBiasDegPerS) return;
            double spread = reading.SpreadDegPerS;
            Candidate inForce = candidates[0];
            if (hasStored && !IsKnown)
                inForce.Begin(stored, StoredVariance, StoredSupport, Math.Max(spread, SteadiestHandsDegPerS));
            Age();

            double variance = Math.Pow(ErrorPerSpread * spread, 2);
            int place = NearestAgreeing(reading.Rate, variance);
            if (place >= 0) candidates[place].Average(reading, variance);
            else
            {
                place = IsKnown ? WeakestRival() : 0;
                candidates[place].Begin(reading.Rate, variance, 0, spread);
            }
            Candidate winner = candidates[place];
            foreach (Candidate other in candidates)
            {
                if (other == winner) continue;
                other.Run *= RunKept;
                if (other.IsRefutedBy(reading, variance)) other.Support *= RefutedSupportKept;
            }
            // Each further second of one pause counts for less, since a long tracking is no more the bias than a short
            // one.
            winner.Support += Math.Max(1 / (1 + RunDiscount * winner.Run), LeastSupport);
            winner.Run++;
            if (Belief(winner) <= Belief(inForce) + TakeoverMargin) return;
            candidates[place] = inForce;
            candidates[0] = winner;
        }

        void Age()
        {
            double elapsedS = sinceReadingMs / 1000;
            double fading = 1 + elapsedS / EvidenceLifeS;
            sinceReadingMs = 0;
            foreach (Candidate candidate in candidates)
            {
                candidate.Variance += WarmingVariancePerS * elapsedS;
                candidate.Support /= fading;
                candidate.Spread *= fading;
            }
        }

        // -1 if none agrees.
        int NearestAgreeing(FeelVector rate, double variance)
        {
            int nearest = -1;
            double least = double.PositiveInfinity;
            for (int i = 0; i < candidates.Length; i++)
            {
                double apart = (rate - candidates[i].Rate).Length;
                if (candidates[i].Support == 0 || apart > candidates[i].AllowedGap(variance) || apart >= least)
                    continue;
                nearest = i;
                least = apart;
            }
            return nearest;
        }

        double Belief(Candidate candidate)
        {
            if (candidate.Support == 0) return double.NegativeInfinity;
            double unusualness = Math.Min((candidate.Rate - stored).Length, candidate.Rate.Length) / UsualBiasDegPerS;
            return candidate.Support - StillnessWorth * Math.Log(candidate.Spread) - unusualness * unusualness / 2;
        }

        int WeakestRival()
        {
            int weakest = 1;
            for (int i = 2; i < candidates.Length; i++)
                if (Belief(candidates[i]) < Belief(candidates[weakest])) weakest = i;
            return weakest;
        }
    }
}
