// What can lie on a board or be asked for by a goal, with the numbers of the C headers.
using System;

namespace Matchsmith
{
    /// <summary>What can lie on a board or be asked for by a goal. Later releases may add more.</summary>
    public enum Thing
    {
        /// <summary>Nothing. In the cells layer: open and empty.</summary>
        None = 0,
        /// <summary>The goal of a score.</summary>
        Score = 1,
        /// <summary>A red piece.</summary>
        Red = 2,
        /// <summary>A green piece.</summary>
        Green = 3,
        /// <summary>A blue piece.</summary>
        Blue = 4,
        /// <summary>A yellow piece.</summary>
        Yellow = 5,
        /// <summary>A purple piece.</summary>
        Purple = 6,
        /// <summary>An orange piece.</summary>
        Orange = 7,
        /// <summary>A cyan piece.</summary>
        Cyan = 8,
        /// <summary>A white piece.</summary>
        White = 9,
        /// <summary>An obstacle that stays in its place.</summary>
        Crate = 10,
        /// <summary>An obstacle on the floor.</summary>
        Jelly = 11,
        /// <summary>A cover that holds its piece.</summary>
        Lock = 12,
        /// <summary>An obstacle that falls.</summary>
        Stone = 13,
        /// <summary>An obstacle that spreads.</summary>
        Moss = 14,
        /// <summary>An obstacle that must be brought to an exit.</summary>
        Cargo = 15,
        /// <summary>A floor that is to be spread.</summary>
        Carpet = 16,
        /// <summary>A special that clears its row.</summary>
        Row = 17,
        /// <summary>A special that clears its column.</summary>
        Column = 18,
        /// <summary>A special that clears the cells around it.</summary>
        Bomb = 19,
        /// <summary>A special that clears a colour.</summary>
        Prism = 20,
        /// <summary>The falling mode's goal of full lines.</summary>
        Lines = 21,
        /// <summary>A painted brick. One that fell keeps its shape's value.</summary>
        Brick = 22,
        /// <summary>In a level only: the seed gives it a colour.</summary>
        Dealt = 23,
        /// <summary>No cell, which stops falling pieces.</summary>
        Blocked = 24,
        /// <summary>No cell, which pieces fall through.</summary>
        Gap = 25,
        /// <summary>Where new pieces enter.</summary>
        Spawner = 26,
        /// <summary>Where cargo leaves.</summary>
        Exit = 27,
        /// <summary>The falling shape I.</summary>
        ShapeI = 28,
        /// <summary>The falling shape O.</summary>
        ShapeO = 29,
        /// <summary>The falling shape T.</summary>
        ShapeT = 30,
        /// <summary>The falling shape S.</summary>
        ShapeS = 31,
        /// <summary>The falling shape Z.</summary>
        ShapeZ = 32,
        /// <summary>The falling shape J.</summary>
        ShapeJ = 33,
        /// <summary>The falling shape L.</summary>
        ShapeL = 34,
        /// <summary>A special that flies to a target.</summary>
        Homing = 35,
        /// <summary>A special that a bomb leaves to fire once more.</summary>
        LitBomb = 36,
        /// <summary>The piece under a special that has no colour.</summary>
        Colorless = 37,
        /// <summary>A wall at the cell's right side.</summary>
        WallRight = 38,
        /// <summary>A wall below the cell.</summary>
        WallBelow = 39,
        /// <summary>Walls at the cell's right side and below it.</summary>
        WallBoth = 40,
        /// <summary>Pieces fall to the left here.</summary>
        GravityLeft = 41,
        /// <summary>Pieces fall up here.</summary>
        GravityUp = 42,
        /// <summary>Pieces fall to the right here.</summary>
        GravityRight = 43,
        /// <summary>
        /// The lowest number of a kit's things. Those change when the kit does, so store their names instead: see
        /// <see cref="Game.GetName"/>.
        /// </summary>
        KitFirst = 256,
        /// <summary>The highest number of a kit's things.</summary>
        KitLast = 1279,
    }

    /// <summary>A cell holds at most one thing in each layer.</summary>
    public enum Layer
    {
        /// <summary>Pieces, and obstacles in their place.</summary>
        Cells = 0,
        /// <summary>The special that a piece carries.</summary>
        Specials = 1,
        /// <summary>What lies under the piece, such as jelly.</summary>
        Floor = 2,
        /// <summary>What covers the piece.</summary>
        Locks = 3,
        /// <summary>Where new pieces enter.</summary>
        Spawners = 4,
        /// <summary>Where cargo leaves.</summary>
        Exits = 5,
        /// <summary>What lies under the floor.</summary>
        Buried = 6,
        /// <summary>The walls at a cell's right side and below it.</summary>
        Walls = 7,
        /// <summary>The way that pieces fall. Nothing where that is down.</summary>
        Gravity = 8,
    }

    /// <summary>The colours of an obstacle.</summary>
    [Flags]
    public enum ThingColors
    {
        /// <summary>It has no colour.</summary>
        None = 0,
        /// <summary>Red.</summary>
        Red = 1,
        /// <summary>Green.</summary>
        Green = 2,
        /// <summary>Blue.</summary>
        Blue = 4,
        /// <summary>Yellow.</summary>
        Yellow = 8,
        /// <summary>Purple.</summary>
        Purple = 16,
        /// <summary>Orange.</summary>
        Orange = 32,
        /// <summary>Cyan.</summary>
        Cyan = 64,
        /// <summary>White.</summary>
        White = 128,
    }

    /// <summary>What can be said of a thing without a game.</summary>
    public static class ThingExtensions
    {
        /// <summary>The layer that the thing lies in, a kit's too. Cells for what never lies on a board.</summary>
        public static Layer GetLayer(this Thing thing) => Native.ms_thing_layer(thing);

        /// <summary>A built-in thing's name in level files, or null. <see cref="Game.GetName"/> knows all.</summary>
        public static string GetBuiltInName(this Thing thing) => Utf8.Read(Native.ms_thing_name(thing));
    }
}
