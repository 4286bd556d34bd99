// As much JSON as saved options and the live link need, so that the export depends on no library.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Feelbench.Internal
{
    sealed class Json
    {
        const int MostDepth = 32; // keeps a damaged text from overflowing the stack

        readonly string text;
        int at;

        Json(string text)
        {
            this.text = text;
        }

        // Gives a Dictionary<string, object>, List<object>, string, double, bool or null. Throws FormatException.
        public static object Parse(string text)
        {
            var json = new Json(text.TrimStart('\uFEFF'));
            object value = json.ReadValue(0);
            json.SkipSpace();
            if (json.at < json.text.Length) throw json.Malformed();
            return value;
        }

        // No culture changes it.
        public static string Number(double value) => value.ToString("R", CultureInfo.InvariantCulture);

        public static string Quoted(string value)
        {
            var quoted = new StringBuilder("\"");
            foreach (char c in value)
            {
                if (c < ' ' || c == '"' || c == '\\') quoted.Append("\\u").Append(((int)c).ToString("x4"));
                else quoted.Append(c);
            }
            return quoted.Append('"').ToString();
        }

        FormatException Malformed() => new FormatException($"the message is not JSON at character {at + 1}");

        char Next() => at < text.Length ? text[at++] : throw Malformed();

        void Skip(string characters)
        {
            while (at < text.Length && characters.IndexOf(text[at]) >= 0) at++;
        }

        void SkipSpace() => Skip(" \t\r\n");

        bool Takes(string word)
        {
            SkipSpace();
            if (string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
            at += word.Length;
            return true;
        }

        void Expect(string word)
        {
            if (!Takes(word)) throw Malformed();
        }

        object ReadValue(int depth)
        {
            if (depth > MostDepth) throw Malformed();
            if (Takes("{")) return ReadObject(depth);
            if (Takes("[")) return ReadList(depth);
            if (Takes("\"")) return ReadString();
            if (Takes("true")) return true;
            if (Takes("false")) return false;
            if (Takes("null")) return null;
            return ReadNumber();
        }

        Dictionary<string, object> ReadObject(int depth)
        {
            var fields = new Dictionary<string, object>();
            if (Takes("}")) return fields;
            do
            {
                Expect("\"");
                string key = ReadString();
                Expect(":");
                fields[key] = ReadValue(depth + 1);
            } while (Takes(","));
            Expect("}");
            return fields;
        }

        List<object> ReadList(int depth)
        {
            var items = new List<object>();
            if (Takes("]")) return items;
            do items.Add(ReadValue(depth + 1));
            while (Takes(","));
            Expect("]");
            return items;
        }

        string ReadString()
        {
            var value = new StringBuilder();
            for (char c = Next(); c != '"'; c = Next()) value.Append(c == '\\' ? ReadEscape() : c);
            return value.ToString();
        }

        char ReadEscape()
        {
            char letter = Next();
            int simple = "\"\\/bfnrt".IndexOf(letter);
            if (simple >= 0) return "\"\\/\b\f\n\r\t"[simple];
            if (letter != 'u') throw Malformed();
            int code = 0;
            for (int i = 0; i < 4; i++)
            {
                int digit = "0123456789abcdef".IndexOf(char.ToLowerInvariant(Next()));
                if (digit < 0) throw Malformed();
                code = code * 16 + digit;
            }
            return (char)code;
        }

        double ReadNumber()
        {
            int start = at;
            Skip("0123456789+-.eE");
            try
            {
                string digits = text.Substring(start, at - start);
                return double.Parse(digits, NumberStyles.Float, CultureInfo.InvariantCulture);
            }
            catch (OverflowException) // Newer runtimes give infinity by themselves.
            {
                return double.PositiveInfinity;
            }
            catch (FormatException)
            {
                throw Malformed();
            }
        }
    }
}
