// The token that holds this phone's seat. Without storage, it lasts until the page is reloaded.

const KEY = `cardtable:${location.pathname}`;

let token = withStorage((storage) => storage.getItem(KEY));

export const savedToken = () => token;

export function saveToken(issued) {
  token = issued;
  withStorage((storage) => (issued ? storage.setItem(KEY, issued) : storage.removeItem(KEY)));
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
