// A Dagor player. It reads lines, and answers each `go` with one of the legal moves.
const readline = require("node:readline");

/** @typedef {{position: string, moves: string[], seconds: number}} Turn */

let generator = 0n;

/**
 * Put your strategy here. You have `turn.seconds` of CPU time. Print whatever helps you.
 * @param {Turn} turn
 */
function choose(turn) {
    return turn.moves[randomBelow(turn.moves.length)];
}

/**
 * From 0 to count - 1. This is Dagor's own generator, so a seed gives the same game again.
 * @param {number} count
 */
function randomBelow(count) {
    let bits = (generator = BigInt.asUintN(64, generator + 0x9e3779b97f4a7c15n));
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return Number((((bits ^ (bits >> 31n)) >> 32n) * BigInt(count)) >> 32n);
}

/** @type {Turn} */
const turn = { position: "", moves: [], seconds: 0 };

readline.createInterface({ input: process.stdin }).on("line", (line) => {
    const [word, ...rest] = line.split(" ");
    if (word === "start") {
        generator = BigInt(rest[2]); // After the game and your seat. It is too large for a Number.
    } else if (word === "position") {
        turn.position = rest.join(" ");
    } else if (word === "moves") {
        turn.moves = rest;
    } else if (word === "go") {
        turn.seconds = Number(rest[0]);
        console.log(`move ${choose(turn)}`);
    }
});
