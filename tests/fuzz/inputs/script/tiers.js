// Two tiers
var easy = [{name: 'a\u00e9', types: ["x"]},, {name: `b`}];
var bingoList = [];
bingoList[0] = easy;
bingoList[1] = [
	{name: "c", n: -1.5}, /* last */
];
function f(s) { return /[/']/.test(s); }
