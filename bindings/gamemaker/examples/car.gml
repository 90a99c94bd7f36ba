// The car's Step event: 5 pixels a step, with a turning radius of 60. It needs no path_start.
trueshot_drive(pth_track, 5, 60, obj_wall, { loops: true, acceleration: 0.05, grip: 0.05, clearance: 12 });
