//! `igolka serve`, through its socket. The page itself is tested in a browser, from `e2e`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::common::{command, stdout, verify};

struct Server {
    child: Child,
    address: String,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

impl Response {
    fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{}", self.body))
    }
}

impl Server {
    fn start(flags: &str) -> Self {
        let mut command = command(&format!("serve --no-open --port 0 {flags}"));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        Self { child, address: greeting.split('/').nth(2).unwrap().to_owned() }
    }

    /// HTTP/1.0 has no chunks, and ends a response by closing the connection.
    fn open(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut headers = headers.to_owned();
        for (name, value) in [("Host", &self.address), ("Content-Length", &body.len().to_string())]
        {
            if !headers.contains(name) {
                headers += &format!("{name}: {value}\r\n");
            }
        }
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(format!("{request} HTTP/1.0\r\n{headers}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> Response {
        let mut bytes = Vec::new();
        self.open(request, headers, body).read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn post(&self, path: &str, body: impl ToString) -> Response {
        self.send(&format!("POST /api/{path}"), "", &body.to_string())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn guards(side: u32) -> Value {
    json!({"problem": "board.dominate", "question": {"piece": "queen", "size": [side, side]}})
}

#[test]
fn every_problem_answers_its_sample_and_gives_a_command_that_asks_the_same() {
    let server = Server::start("--threads 1");
    let listing = server.send("GET /api/problems", "", "").json();
    for entry in listing["problems"].as_array().unwrap() {
        let problem = &entry["problem"];
        let posed = json!({"problem": problem, "question": entry["sample"], "time_limit": 0.3});
        let answer = server.post("solve", posed);
        assert_eq!(answer.status, 200, "{problem}: {}", answer.body);
        assert_eq!(verify("", answer.body.as_str()), Some(0), "{problem}");
        let words = server.post("explain", &answer.body).json();
        let line = words["command"].as_str().unwrap().strip_prefix("igolka ").unwrap();
        let again: Value = serde_json::from_str(&stdout(&format!("{line} --question"))).unwrap();
        assert_eq!(again["question"], answer.json()["question"], "{line}");
    }
}

#[test]
fn other_sites_and_other_names_are_refused() {
    let server = Server::start("--allow-host desk.example");
    let own = format!("Origin: http://{}\r\n", server.address);
    for (headers, status) in [
        ("", 200),
        (own.as_str(), 200),
        ("Host: localhost:1\r\n", 200),
        ("Host: desk.example\r\n", 200),
        ("Host: other.example\r\n", 403),
        ("Host: localhost.other.example\r\n", 403),
        ("Origin: http://other.example\r\n", 403),
        ("Origin: http://127.0.0.1:1\r\n", 403),
        ("Origin: null\r\n", 403),
        ("Sec-Fetch-Site: cross-site\r\n", 403),
    ] {
        let response = server.send("POST /api/solve", headers, &guards(4).to_string());
        assert_eq!(response.status, status, "{headers}");
        assert!(response.head.contains("content-security-policy: default-src 'none'"));
    }
}

#[test]
fn no_request_names_a_file() {
    let server = Server::start("");
    for path in ["/../Cargo.toml", "/../web/app.js", "/%2e%2e/web/app.js", "/views/../app.js"] {
        assert_eq!(server.send(&format!("GET {path}"), "", "").status, 404, "{path}");
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("held.txt");
    std::fs::write(&file, ".4........2..31.\n").unwrap();
    let path = file.to_str().unwrap();
    assert_eq!(server.post("read?problem=sudoku.solve", ".4........2..31.").status, 200);
    assert_eq!(server.post("read?problem=sudoku.solve", path).status, 400);
    let with_model = |name: &str| {
        let question = json!({"text": "ABCDEF", "model": {"name": name}});
        server.post("solve", json!({"problem": "cipher.crack", "question": question})).json()
    };
    assert!(with_model(path)["error"].is_string());
    assert_eq!(with_model(path), with_model("absent"));
    let proved = server.post("explain", include_str!("../stored/encoding-1-dominate.json"));
    assert!(proved.json()["error"].as_str().unwrap().contains("igolka verify"));
}

#[test]
fn what_is_past_a_limit_or_wrong_is_refused_in_words() {
    let server = Server::start("--time-limit 5 --memory 64M");
    let refused = |response: Response, status, words: &str| {
        assert_eq!(response.status, status, "{}", response.body);
        assert!(response.json()["error"].as_str().unwrap().contains(words), "{}", response.body);
    };
    refused(server.send("POST /api/solve", "Content-Length: 99000000\r\n", ""), 413, "16 MB");
    let mut patient = guards(8);
    patient["time_limit"] = 6.into();
    refused(server.post("solve", patient), 400, "--time-limit");
    refused(server.post("solve", guards(2000)), 400, "memory");
    refused(server.post("solve", "{\"problem\""), 400, "column");
    refused(server.post("solve?lang=ru", "{\"problem\""), 400, "столбец");
    let mut forged = server.post("solve", guards(4)).json();
    forged["witness"] = json!(["a1", "a2"]);
    assert_eq!(server.post("explain", &forged).status, 422);
    assert_eq!(server.post("picture", &forged).status, 422);
}

#[test]
fn a_stream_tells_the_best_so_far_and_its_ticket_stops_it() {
    let server = Server::start("--threads 1");
    let accept = "Accept: application/x-ndjson\r\n";
    let stream = server.open("POST /api/solve", accept, &guards(24).to_string());
    let lines = BufReader::new(stream).lines();
    let mut lines = lines.filter_map(|line| serde_json::from_str::<Value>(&line.unwrap()).ok());
    let ticket = lines.next().unwrap();
    assert!(lines.any(|line| line["progress"]["best"].is_number()));
    assert_eq!(server.post("stop", json!({"ticket": "0"})).json()["running"], false);
    assert_eq!(server.post("stop", ticket).json()["running"], true);
    let answer = lines.last().unwrap();
    assert_eq!(answer["status"], "best-found");
    assert_eq!(answer["stats"]["stopped"], "interrupt");
}

#[test]
fn fifty_clients_with_hopeless_questions_among_them_are_all_answered() {
    let server = Server::start("--solves 2 --time-limit 4 --threads 1");
    let client = |number: u32| {
        let is_hopeless = number.is_multiple_of(5);
        let response = server.post("solve", guards(if is_hopeless { 24 } else { 8 }));
        assert_eq!(server.send("GET /", "", "").status, 200);
        let outcome = response.json();
        match is_hopeless {
            true => assert!(outcome["status"] == "best-found" || outcome["kind"] == "busy"),
            false => assert_eq!(outcome["value"], 5, "{outcome}"),
        }
        response.status
    };
    let statuses: Vec<u16> = std::thread::scope(|scope| {
        let clients: Vec<_> = (0..50).map(|number| scope.spawn(move || client(number))).collect();
        clients.into_iter().map(|client| client.join().unwrap()).collect()
    });
    assert!(statuses.contains(&503));
    assert_eq!(server.post("solve", guards(8)).json()["value"], 5);
}
