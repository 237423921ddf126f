param n integer, >= 9, <= 225, default 143;
var p integer, >= 2, <= 15;
var q integer, >= 2, <= 15;

minimize miss: (n - p*q)^2;
