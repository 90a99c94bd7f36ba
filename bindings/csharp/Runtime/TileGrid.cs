using System;

namespace Trueshot
{
    /// <summary>Walls from tiles or voxels. Pass its Cast wherever a ray cast goes. A change to a tile counts at once.</summary>
    public sealed unsafe class TileGrid
    {
        private readonly byte[] cells;
        private readonly RawGrid grid;

        /// <summary>The corner has the least coordinates of the first tile. With no depth it is 2D. All of its tiles start open.</summary>
        public TileGrid(Vec3 corner, Vec3 tileSize, int width, int height, int depth = 0, bool hasClosedEdges = false)
        {
            if (width < 1 || height < 1 || depth < 0 || (double)width * height * Math.Max(depth, 1) > int.MaxValue)
            {
                throw new ArgumentException("a grid must have from 1 to 2147483647 tiles");
            }
            cells = new byte[width * height * Math.Max(depth, 1)];
            grid = RawGrid.Defaults;
            (grid.Corner, grid.TileSize, grid.HasClosedEdges) = (corner, tileSize, hasClosedEdges);
            (grid.Width, grid.Height, grid.Depth) = ((uint)width, (uint)height, (uint)depth);
            Cast = Distance;
            Distance(default, default, 0);
        }

        /// <summary>The distance to the first wall along a ray. The walls that it starts inside do not count.</summary>
        public RayCast Cast { get; }

        /// <summary>Whether a tile is a wall.</summary>
        public bool this[int x, int y, int z = 0]
        {
            get => cells[Index(x, y, z)] != 0;
            set => cells[Index(x, y, z)] = value ? (byte)1 : (byte)0;
        }

        private long Index(int x, int y, int z) =>
            (uint)x < grid.Width && (uint)y < grid.Height && (uint)z < Math.Max(grid.Depth, 1)
                ? x + grid.Width * (y + grid.Height * z)
                : throw new ArgumentException($"the tile at {x}, {y}, {z} is outside the grid");

        private float? Distance(Vec3 origin, Vec3 direction, float length)
        {
            fixed (byte* first = cells)
            {
                var lent = grid;
                lent.Cells = first;
                return Native.trueshot_grid_cast(lent, origin, direction, length, out float distance).Found() ? distance : (float?)null;
            }
        }
    }
}
