// Why a level could not be read, or a game could not start or load.
using System;
using System.Collections.Generic;

namespace Matchsmith
{
    /// <summary>One reason why a level or a save was refused.</summary>
    public sealed class Finding
    {
        internal Finding(string code, string message, int line, int column)
        {
            Code = code;
            Message = message;
            Line = line;
            Column = column;
        }

        /// <summary>A code that never changes, such as "bad-json".</summary>
        public string Code { get; }

        /// <summary>A sentence for people, whose wording may change.</summary>
        public string Message { get; }

        /// <summary>The line in the level's or the kit's text, from 1, or 0 where it is not known.</summary>
        public int Line { get; }

        /// <summary>The character in that line, from 1, or 0 where it is not known.</summary>
        public int Column { get; }

        /// <summary>The place, the message and the code, in one line.</summary>
        public override string ToString() => (Line > 0 ? $"{Line}:{Column}: " : "") + $"{Message} [{Code}]";
    }

    /// <summary>A level or a save was refused. The message has a line for each finding.</summary>
    public sealed class MatchsmithException : Exception
    {
        internal MatchsmithException(Finding[] findings) : base(string.Join<Finding>(Environment.NewLine, findings))
        {
            Findings = Array.AsReadOnly(findings);
        }

        /// <summary>The reasons, of which there is at least one.</summary>
        public IReadOnlyList<Finding> Findings { get; }
    }
}
