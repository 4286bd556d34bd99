// As much of a WebSocket client as the live link needs. It never waits, and never throws. A part of FeelbenchLink.cs.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#if UNITY_EDITOR || ((DEBUG || DEVELOPMENT_BUILD) && !UNITY_WEBGL)
using System;
using System.Diagnostics;
using System.Net;
using System.Net.Sockets;
using System.Text;

namespace Feelbench.Internal
{
    sealed class LinkSocket
    {
        const double RetryMs = 500;
        const double HandshakeMs = 2000;
        const int LongestHandshake = 1024;
        const int LongestIncoming = 1 << 20;
        const int LongestOutgoing = 65535;
        const int LongestHeader = 10;
        const int MostUnsent = 256 * 1024;
        const int MostMessagesPerSecond = 1000;
        const byte TextFrame = 0x81, BinaryFrame = 0x82, CloseFrame = 0x88;
        const byte Masked = 0x80, TwoByteLength = 126, EightByteLength = 127;
        const string Request = "GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            + "Sec-WebSocket-Key: ZmVlbGJlbmNoLWxpbmstMQ==\r\nSec-WebSocket-Version: 13\r\n\r\n";

        enum Phase { Closed, Connecting, Greeting, Open }

        readonly IPEndPoint studio;
        readonly Stopwatch clock = Stopwatch.StartNew();
        readonly byte[] inbox = new byte[LongestHeader + LongestIncoming];
        // Past the limit there is room for all that one frame of the game sends: hello, state, frame and refusal.
        readonly byte[] outbox = new byte[MostUnsent + 4 * (LongestHeader + LongestOutgoing)];
        int received, unsent;
        Socket socket;
        Phase phase;
        double deadlineMs, secondEndsMs;
        int messagesThisSecond;
        string lastProblem;

        public LinkSocket(int port)
        {
            studio = new IPEndPoint(IPAddress.Loopback, port);
        }

        public double ClockMs => clock.Elapsed.TotalMilliseconds;

        // Call it in every frame. True in the one in which a connection opens.
        public bool Connect()
        {
            if (phase == Phase.Open) return false;
            if (phase == Phase.Greeting && IsWelcomed()) return true;
            if (phase == Phase.Connecting && socket.Connected) Greet();
            else if (ClockMs >= deadlineMs) Dial();
            return false;
        }

        // Open, and the studio is keeping up.
        public bool IsReady()
        {
            Flush();
            return phase == Phase.Open && unsent < MostUnsent;
        }

        public void SendText(string text)
        {
            int length = Encoding.UTF8.GetByteCount(text);
            if (length > LongestOutgoing) return;
            StartMessage(TextFrame, length);
            unsent += Encoding.UTF8.GetBytes(text, 0, text.Length, outbox, unsent);
        }

        // Follow it with that many calls of Put.
        public void StartNumbers(int count) => StartMessage(BinaryFrame, 8 * count);

        public void Put(double value)
        {
            long bits = BitConverter.DoubleToInt64Bits(value);
            for (int shift = 0; shift < 64; shift += 8) outbox[unsent++] = (byte)(bits >> shift & 0xff);
        }

        public void Flush()
        {
            if (phase < Phase.Greeting || unsent == 0) return;
            SocketError error;
            int sent = socket.Send(outbox, 0, unsent, SocketFlags.None, out error);
            if (error == SocketError.Success) Discard(outbox, sent, ref unsent);
            else if (error != SocketError.WouldBlock) Close();
        }

        // The last whole message that has come since the last call, or null.
        public string ReceiveNewest()
        {
            Receive();
            int next = 0, newestAt = -1, newestLength = 0, at, length;
            while (HasMessage(next, out at, out length))
            {
                newestAt = at;
                newestLength = length;
                next = at + length;
            }
            if (phase != Phase.Open || newestAt < 0) return null;
            string newest = Encoding.UTF8.GetString(inbox, newestAt, newestLength);
            Discard(inbox, next, ref received);
            return newest;
        }

        public void Close()
        {
            socket?.Close();
            socket = null;
            phase = Phase.Closed;
            received = unsent = messagesThisSecond = 0;
            deadlineMs = ClockMs + RetryMs;
        }

        static void Discard(byte[] buffer, int count, ref int length)
        {
            length -= count;
            Buffer.BlockCopy(buffer, count, buffer, 0, length);
        }

        // A studio on this machine answers at once, so an attempt that is still not connected at the next has failed.
        void Dial()
        {
            Close();
            try
            {
                socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };
                socket.ConnectAsync(new SocketAsyncEventArgs { RemoteEndPoint = studio });
                phase = Phase.Connecting;
            }
            catch (SocketException problem)
            {
                Drop(problem.Message);
            }
        }

        void Greet()
        {
            socket.Blocking = false;
            phase = Phase.Greeting;
            deadlineMs = ClockMs + HandshakeMs;
            unsent = Encoding.ASCII.GetBytes(Request, 0, Request.Length, outbox, 0);
            Flush();
        }

        bool IsWelcomed()
        {
            Flush();
            Receive();
            string reply = Encoding.ASCII.GetString(inbox, 0, Math.Min(received, LongestHandshake));
            int end = reply.IndexOf("\r\n\r\n", StringComparison.Ordinal);
            if (end < 0 && received < LongestHandshake) return false;
            if (end < 0 || !reply.StartsWith("HTTP/1.1 101", StringComparison.Ordinal))
                return Drop("an answer that is not the studio's");
            Discard(inbox, end + 4, ref received);
            phase = Phase.Open;
            return true;
        }

        void Receive()
        {
            if (phase < Phase.Greeting || !socket.Poll(0, SelectMode.SelectRead)) return;
            SocketError error;
            int count = socket.Receive(inbox, received, inbox.Length - received, SocketFlags.None, out error);
            if (count > 0) received += count;
            else if (error != SocketError.WouldBlock) Close();
        }

        // A mask of zeros leaves the payload as it is.
        void StartMessage(byte kind, int length)
        {
            outbox[unsent++] = kind;
            outbox[unsent++] = (byte)(Masked | Math.Min(length, TwoByteLength));
            if (length >= TwoByteLength)
            {
                outbox[unsent++] = (byte)(length >> 8);
                outbox[unsent++] = (byte)(length & 0xff);
            }
            for (int i = 0; i < 4; i++) outbox[unsent++] = 0;
        }

        // Whether a whole message starts there, and if so where its text lies.
        bool HasMessage(int start, out int at, out int length)
        {
            at = start + 2;
            length = 0;
            if (received < at) return false;
            byte kind = inbox[start], shortLength = inbox[start + 1];
            if (kind == CloseFrame) return Drop(null);
            if (kind != TextFrame || shortLength >= Masked) return Drop("a message that is not text");
            if (shortLength == TwoByteLength) at += 2;
            else if (shortLength == EightByteLength) at += 8;
            else length = shortLength;
            if (received < at) return false;
            for (int i = start + 2; i < at; i++)
            {
                length = length << 8 | inbox[i];
                if (length > LongestIncoming) return Drop("a message that is too long");
            }
            if (received < at + length) return false;
            return !IsFlooded() || Drop("too many messages");
        }

        bool IsFlooded()
        {
            if (ClockMs >= secondEndsMs)
            {
                secondEndsMs = ClockMs + 1000;
                messagesThisSecond = 0;
            }
            return ++messagesThisSecond > MostMessagesPerSecond;
        }

        // The link tries again, so a problem that comes back is reported once. Always false.
        bool Drop(string problem)
        {
            if (problem != null && problem != lastProblem)
                Feel.Report?.Invoke($"Feelbench: the link was dropped after \"{problem}\"");
            lastProblem = problem;
            Close();
            return false;
        }
    }
}
#endif
