// A real OpenID provider on loopback. tests/harness/provider.py starts it, and explains the settings.
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const library = createRequire(`${process.argv[2]}/`).resolve("oidc-provider");
const { default: Provider } = await import(pathToFileURL(library));

const keys = new Map();
const cookieKeys = [randomUUID()];
const requests = [];
let settings = { clients: [], users: {}, keys: [], lifetimes: {} };
let provider;
let serve;

function keyNamed(kid) {
  if (!keys.has(kid)) {
    const { privateKey } = kid.startsWith("ec")
      ? generateKeyPairSync("ec", { namedCurve: "P-256" })
      : generateKeyPairSync("rsa", { modulusLength: 2048 });
    keys.set(kid, { ...privateKey.export({ format: "jwk" }), kid });
  }
  return keys.get(kid);
}

const page = (body) => `<!doctype html><html lang="en"><title>Provider</title>${body}</html>`;

function configure() {
  provider = new Provider(`http://127.0.0.1:${server.address().port}`, {
    clients: settings.clients,
    jwks: { keys: settings.keys.map(keyNamed) },
    cookies: { keys: cookieKeys },
    claims: {
      openid: ["sub", "groups"],
      groups: ["groups"],
      email: ["email", "email_verified"],
      profile: ["name", "preferred_username"],
    },
    ...(settings.clientAuth && { clientAuthMethods: ["none", settings.clientAuth] }),
    conformIdTokenClaims: false,
    pkce: { required: () => true },
    issueRefreshToken: (_, client) => client.grantTypeAllowed("refresh_token"),
    ttl: { IdToken: (_, __, client) => settings.lifetimes[client.clientId] ?? 3600 },
    findAccount: (_, sub) =>
      settings.users[sub] && { accountId: sub, claims: () => ({ ...settings.users[sub], sub }) },
    // The library's own pages load fonts from another host.
    renderError: (context, { error, error_description }) => {
      context.type = "text";
      context.body = `${error}: ${error_description}`;
    },
    features: {
      devInteractions: { enabled: false },
      rpInitiatedLogout: {
        logoutSource: (context, form) => {
          context.body = page(
            `${form}<button form="op.logoutForm" name="logout" value="yes">Sign out</button>`,
          );
        },
        postLogoutSuccessSource: (context) => {
          context.body = page("Signed out");
        },
      },
    },
  });
  serve = provider.callback();
}

async function logIn(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  if (request.method === "GET") {
    response.setHeader("content-type", "text/html");
    return response.end(
      page(
        '<form method="post"><label>User <input name="login"></label><button>Log in</button></form>',
      ),
    );
  }
  const accountId = new URLSearchParams(await text(request)).get("login");
  if (!settings.users[accountId]) {
    return provider.interactionFinished(request, response, { error: "access_denied" });
  }
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

async function route(request, response) {
  if (request.url === "/test/requests") return response.end(JSON.stringify(requests));
  if (request.url === "/test/settings") {
    const fixed = () => JSON.stringify([settings.clients, settings.keys]);
    const before = fixed();
    settings = JSON.parse(await text(request));
    // A new provider forgets its sessions and refresh tokens.
    if (fixed() !== before) configure();
    return response.end("{}");
  }
  requests.push(request.url.split("?")[0]);
  return request.url.startsWith("/interaction/")
    ? logIn(request, response)
    : serve(request, response);
}

const server = createServer((request, response) =>
  route(request, response).catch((error) => response.writeHead(500).end(String(error))),
);
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
