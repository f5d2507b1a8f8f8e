import { expect, test } from "vitest";
import { maskSecrets } from "../src/secrets.ts";

// Put together here, so that no scanner takes this file for a leak.
const made = (length) => "Zq7x".repeat(length).slice(0, length);

test.each([
  ["it says ", `sk-ant-api03-${made(40)}`, " is invalid"],
  ["(", `ghp_${made(36)}`, ")"],
  ["", `xoxb-1234-${made(24)}`, ""],
  ["id ", `AKIA${made(16).toUpperCase()}`, "."],
  ["?key=", `AIza${made(35)}`, "&q=1"],
  ["charge with ", `sk_live_${made(24)}`, ""],
  ["cookie: ", `eyJ${made(20)}.${made(30)}.${made(20)}`, ";"],
  ["Authorization: Bearer ", made(32), "\nAccept: */*"],
  ["MAILER_API_KEY=", made(24), " npm start"],
  ['{"client_secret": "', made(24), '"}'],
  ["my token is ", made(20), ", why?"],
  ["mongodb+srv://admin:", "p@ss/w0rd", "@cluster.example/db"],
  ["redis://:", "letmein", "@cache:6379"],
  ["Server=x;Password=", "letmein", ";Pooling=true"],
  ['password: "', "two words", '"'],
  ["db:\n  password: ", "letmein", "\n  port: 5432"],
  ["POSTGRES_PASSWORD = ", "letmein", " and restart"],
  ["JWT_SECRET=", "onlyletters", "\nDEBUG=1"],
  ['SECRET_KEY="', `${made(16)}#k2$9!`, '"'],
  ["mysql -u root -p", "letmein", " shop"],
  ["<password>", "letmein", "</password>"],
  ["Cookie: sid=", `${made(20)}; csrf=${made(20)}`, "\nHost: a"],
  ["curl -u ann:", "letmein", " https://example.com"],
  ["see ", `-----BEGIN RSA PRIVATE KEY-----\n${made(64)}\n-----END RSA PRIVATE KEY-----`, " above"],
])("%s…", (before, secret, after) => {
  expect(maskSecrets(before + secret + after)).toBe(`${before}[masked]${after}`);
});

test.each([
  "The gate code is 4417, and the wifi password is sunflower",
  "The key is under the blue pot",
  "See https://example.com:8443/a@b and mailto:ann@example.com",
  "git@example.com:team/repo.git at 3f5646a1c31c948d18e408cfd9f621926915aa00",
  "const token = await fetchAccessTokenForUser(user)",
  "const API_KEY = process.env.API_KEY",
  "JWT_SECRET = loadSecret()",
  "The wifi password: sunflower",
  "type Login = {\n  password: string;\n}",
  "PASSWORD=$DB_PASSWORD",
  "Use sk-learn-compatible-estimators for the task-management-dashboard",
  "Booking reference QX7731, order 2025-000123456789",
])("%s is left alone", (text) => {
  expect(maskSecrets(text)).toBe(text);
});
