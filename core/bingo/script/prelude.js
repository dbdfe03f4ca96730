// Stands in for Node. It returns the function that questions the script, which the script itself cannot reach.
(function (global, goalLists) {
    var stringify = JSON.stringify, call = null, silent = function () {};
    global.console = {log: silent, info: silent, warn: silent, error: silent, debug: silent};
    global.module = {exports: {}};
    global.require = function (path) {
        var parts = /^(?:\.\/)?generators\/(generator_bases|goal_lists)\/([^\/\\]+?)(?:\.js)?$/.exec(path);
        if (parts && parts[1] === "generator_bases")
            return function (list, options) { call = {base: parts[2] + ".js", list: list, options: options || {}}; return []; };
        var source = parts ? goalLists.read(parts[2] + ".js") : "";
        if (!source)
            throw new Error("cannot load \"" + path + "\": a game may only require a generator base, or a file in the folder goal_lists beside it");
        var module = {exports: {}};
        new Function("module", "exports", source)(module, module.exports);
        return module.exports;
    };

    // Node's sort is stable, and this engine's is not.
    var sort = Array.prototype.sort;
    Object.defineProperty(Array.prototype, "sort", {writable: true, configurable: true, value: function (compare) {
        if (!compare)
            return sort.call(this);
        var ranked = Array.prototype.map.call(this, function (item, place) { return {item: item, place: place}; });
        sort.call(ranked, function (a, b) { return compare(a.item, b.item) || a.place - b.place; });
        for (var i = 0; i < ranked.length; ++i)
            this[i] = ranked[i] && ranked[i].item;
        return this;
    }});

    function describe(generator, list) {
        var before = stringify(list); // Some generators use their list up.
        if (before === undefined)
            throw new Error("the file does not define bingoList");
        if (generator)
            generator(list, {seed: "1"});
        if (!call)
            return {ownGenerator: Boolean(generator), list: before};
        return {base: call.base, mode: call.options.mode, lang: call.options.lang, list: stringify(call.list)};
    }

    function deal(generator, list, seed) {
        var squares = Array.from(generator(list, {seed: seed}));
        return {board: squares.slice(squares.length === 26 ? 1 : 0).map(function (square) { return square && square.name; })};
    }

    return function (generator, list, seed) {
        try {
            return stringify(seed === undefined ? describe(generator, list) : deal(generator, list, seed));
        } catch (thrown) {
            return stringify({error: String(thrown)});
        }
    };
})
