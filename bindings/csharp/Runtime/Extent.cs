// The cells that a thing lies on.
namespace Matchsmith
{
    /// <summary>A rectangle of cells.</summary>
    public readonly struct Extent
    {
        internal Extent(int left, int top, int width, int height)
        {
            Left = left;
            Top = top;
            Width = width;
            Height = height;
        }

        /// <summary>The first column, from 0.</summary>
        public int Left { get; }

        /// <summary>The first row, from 0.</summary>
        public int Top { get; }

        /// <summary>The number of columns.</summary>
        public int Width { get; }

        /// <summary>The number of rows.</summary>
        public int Height { get; }
    }
}
