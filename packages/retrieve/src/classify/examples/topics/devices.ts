import { lines } from "../lines.ts";

export const devices = {
  facts: lines(`
    I use Linux on all my machines.
    By the way, I don't use any Apple products.
    My laptop is an ancient ThinkPad with 8 gigs of RAM.
    I'm on Android.
    My phone is a Galaxy S21.
    I do everything on an iPad.
    The desktop at home runs Windows 11.
    i have a macbook air, the m1 one
    All my files are on a Chromebook.
    I game on a PS5.
    My editor is Neovim, on Debian.
    I've only got a cheap old handset.
    J'ai un iPhone et un Mac.`),
  changes: lines(`
    I've switched from Windows to a Mac.
    The user has replaced their Android with an iPhone.
    Just upgraded to a new Samsung.
    My old laptop died, so I bought a Dell.
    wiped windows and put ubuntu on it
    Ditched the smartphone for a flip phone.
    Work has moved us all onto Surface tablets.
    I dropped my phone in a lake and have a Motorola now.
    Sold the Xbox and built a PC.
    I've defected to Apple.
    Ich habe jetzt ein neues Handy.`),
  requests: lines(`
    Which laptop should I buy?
    What's a good phone for me?
    How do I back up my phone?
    How do I record my screen?
    What's the shortcut for switching windows on my computer?
    Which charger do I need?
    Recommend a note-taking app
    Help me set up a printer on my machine
    Find me a case for my phone
    How can I free up disk space?
    Which smartwatch would work with what I have?
    How do I turn on dark mode?`),
};
