import trueshot = require("trueshot");

export const shot: trueshot.Shot<number[]> = trueshot.aim({ speed: 1 }, [0, 0], { position: [1, 1] });
