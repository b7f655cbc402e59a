// Equations whose parameters are hard to find: of any size and sign, inside one another, or beside a pole.
const { exp, log, log10, sqrt, tanh, sin, abs, max } = Math;
const [R, kB] = [8.31446261815324, 8.617333262e-5];

/** The text, the range of x, and the true curve. Some read a second column t, from 1 to 1000. */
export const HARD_EQUATIONS: [string, number, number, (x: number, t: number) => number][] = [
  ["A*exp(-Ea/(R*x))", 300, 600, (x) => 1e-8 * exp(-5e4 / (R * x))],
  ["A*exp(-Ea/(kB*x))", 300, 900, (x) => 3e12 * exp(-1.8 / (kB * x))],
  ["A*exp(B/x)", 280, 360, (x) => -1e-9 * exp(4200 / x)],
  ["exp(lnA - Ea/(R*x))", 300, 600, (x) => exp(-20 - 5e4 / (R * x))],
  ["10^(a - b/(x + c))", 280, 380, (x) => 10 ** (5.1 - 1690 / (x - 43))],
  ["log10(D0) - Ea/(ln(10)*R*x)", 300, 600, (x) => log10(2e-11 * exp(-4e4 / (R * x)))],
  ["ln(A*exp(-Ea/(R*x)))", 300, 600, (x) => log(2e-11) - 4e4 / (R * x)],
  ["A/x*exp(-Ea/(kB*x))*t^n", 500, 900, (x, t) => (4e5 / x) * exp(-0.6 / (kB * x)) * t ** -0.25],
  [
    "b + sqrt(k0*exp(-Q/(R*x))*t)",
    900,
    1300,
    (x, t) => 1e-7 + sqrt(1e-5 * exp(-1.8e5 / (R * x)) * t),
  ],
  [
    "(d0^2 + k*t*exp(-Q/(R*x)))^0.5",
    900,
    1200,
    (x, t) => sqrt(400 + 1e9 * t * exp(-2e5 / (R * x))),
  ],
  ["a + b/(x - T0)", 400, 600, (x) => -3 + 900 / (x - 350)],
  ["A*exp(B/(x - T0))", 800, 1500, (x) => 1e-3 * exp(9000 / (x - 520))],
  ["V*x/(K + x)", 1e-7, 1e-5, (x) => (4e-11 * x) / (2e-6 + x)],
  ["q*K*x/(1 + K*x)", 1e3, 1e6, (x) => (5 * 2e-5 * x) / (1 + 2e-5 * x)],
  ["1 - exp(-k*x^n)", 10, 3000, (x) => 1 - exp(-1e-9 * x ** 3)],
  ["G*exp(-(x/tau)^beta)", 1e-5, 1e-2, (x) => 1e9 * exp(-((x / 2e-3) ** 0.5))],
  ["lo + (hi - lo)/(1 + exp(-(x - mid)/w))", 1000, 1100, (x) => 2 + 7 / (1 + exp(-(x - 1060) / 5))],
  ["a + b*tanh((x - x0)/w)", -100, 50, (x) => 90 + 70 * tanh((x + 30) / 20)],
  ["c + h*exp(-(x - mu)^2/(2*s^2))", 400, 700, (x) => 0.1 + exp(-((x - 520) ** 2) / 1800)],
  ["a*exp(-x/t1) + b*exp(-x/t2)", 0, 1e-7, (x) => 900 * exp(-x / 5e-9) + 300 * exp(-x / 6e-8)],
  ["E0 - alpha*x^2/(x + beta)", 5, 600, (x) => 1.17 - (4.7e-4 * x * x) / (x + 636)],
  ["s0 + K*(e0 + x)^n", 0, 0.3, (x) => 2e8 + 9e8 * (0.005 + x) ** 0.3],
  ["c*(x - xc)^p", 0.2, 0.6, (x) => 1e4 * (x - 0.16) ** 2],
  ["M*(1 - x/Tc)^b", 10, 600, (x) => 5e5 * (1 - x / 630) ** 0.36],
  ["a*ln(1 + b*x)", 0, 1e5, (x) => -0.3 * log(1 + 1e-3 * x)],
  ["1/(a + b*x)", 1e14, 1e16, (x) => 1 / (7e-4 + 1e-18 * x)],
  ["a + b*max(x - x0, 0)", 200, 500, (x) => 1 + 0.02 * max(x - 380, 0)],
  ["a + b*abs(x - x0)", 200, 500, (x) => 1 + 0.02 * abs(x - 380)],
  ["c + a*sin(w*x + phi)", 0, 1e-3, (x) => 3 + sin(1.4e4 * x + 1)],
];
