// Runs a game file under Node, as Bingosync does. APP is the folder bingosync-app of a copy of that repository.
//
//   node peer.js speed APP GAME_FILE SEEDS   prints boards a second, in a warm process
//   node peer.js boards APP GAME_FILE SEEDS  prints the board of each seed from 1, one JSON array to a line
const fs = require("fs");
const path = require("path");

const [task, app, gameFile, seeds] = process.argv.slice(2);
const load = (name) => require(path.resolve(app, name));
const game = new Function("require", "console", fs.readFileSync(gameFile, "utf8") + "\nreturn [bingoGenerator, bingoList];");
const start = () => game(load, {log() {}});

if (task === "boards") {
    const print = console.log;
    console.log = () => {};
    for (let seed = 1; seed <= seeds; ++seed) {
        const [generator, list] = start();
        try {
            print(JSON.stringify(generator(list, {seed: String(seed)}).slice(-25).map((square) => square.name)));
        } catch {
            print("null");
        }
    }
} else {
    const [generator, list] = start();
    const text = JSON.stringify(list);
    const secondsFor = (count) => {
        let total = 0;
        for (let seed = 1; seed <= count; ++seed) {
            const copy = JSON.parse(text); // Some generators use their list up. Copying is not timed.
            const began = performance.now();
            generator(copy, {seed: String(seed)});
            total += performance.now() - began;
        }
        return total / 1000;
    };
    secondsFor(seeds / 4);
    console.log(seeds / secondsFor(seeds));
}
