// A dispatch over the rectangle of surveyed tiles: an invocation for each word, and a few tiles of a row in each group.
const int TILES_IN_GROUP = 4;
layout(local_size_x = TILE, local_size_y = TILES_IN_GROUP) in;

int ownRow() { return int(gl_LocalInvocationID.x); }
int ownTileInGroup() { return int(gl_LocalInvocationID.y); }
ivec2 ownTile() { return frame.surveyed.xy + ivec2(gl_WorkGroupID.xy) * ivec2(TILES_IN_GROUP, 1) + ivec2(ownTileInGroup(), 0); }
ivec2 ownPlace() { return ownTile() * ivec2(1, TILE) + ivec2(0, ownRow()); }
