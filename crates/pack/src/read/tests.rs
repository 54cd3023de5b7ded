use super::*;

/// The capacity, and each item as `name quantity×size:value`.
fn summary(list: Result<List, Message>) -> String {
    let item = |it: &Item| format!("{} {}×{}:{}", it.name, it.quantity, it.size, it.value);
    list.map_or_else(
        |refusal| refusal.to_string(),
        |list| {
            let items: String = list.items.iter().map(item).collect();
            list.capacity.map_or(String::new(), |it| it.to_string()) + &items.replace(":0", "")
        },
    )
}

fn sizes(text: &str) -> String {
    summary(file(text, &Wanted::default()))
}

fn values(text: &str) -> String {
    summary(file(text, &Wanted { values: true, ..Wanted::default() }))
}

#[test]
fn typed_lists() {
    for (text, read) in [
        ("1,5, 2,25", " 1×1.5 1×2.25"),
        ("16, 27, 37", " 1×16 1×27 1×37"),
        ("1.5,3x2", " 1×1.5 3×2"),
        ("1,5;2х2,25", " 1×1.5 2×2.25"),
        ("[1,2,3/8]", " 1×1 1×2 1×0.375"),
    ] {
        assert_eq!(summary(typed(text, &Wanted::default())), read);
    }
    let wanted = Wanted { values: true, ..Wanted::default() };
    assert_eq!(summary(typed("3:10,2x4:1.5", &wanted)), " 1×3:10 2×4:1.5");
}

#[test]
fn benchmarks() {
    assert_eq!(sizes("2\n100\n60\n50\n"), "100 1×60 1×50");
    assert_eq!(sizes("3 100\n60 50 40\n"), "100 1×60 1×50 1×40");
    assert_eq!(sizes("2\n100\n60 3\n50\t4\n"), "100 3×60 4×50");
    assert_eq!(sizes("'TEST 1'\n2\n100\n60 3\n50 4\n"), "100 3×60 4×50");
    assert_eq!(values("2 10\n5 4\n6 7\n0 1\n"), "10 1×4:5 1×7:6");
    assert_eq!(values("2\n0 5 4\n1 6 7\n10\n"), "10 1×4:5 1×7:6");
    let pisinger = "knapPI_1\nn 2\nc 10\nz 6\ntime 0.00\n1,5,4,0\n2,6,7,1\n-----\n";
    assert_eq!(values(pisinger), "10 1×4:5 1×7:6");
    let library = "2\n t_00\n 100.0 1 1\n36.6\n t_01\n 90 2 1\n20\n30\n";
    assert!(sizes(library).contains("--instance"));
    for instance in ["2", "t_01"] {
        let wanted = Wanted { instance: Some(instance.into()), ..Wanted::default() };
        assert_eq!(summary(file(library, &wanted)), "90 1×20 1×30");
    }
}

#[test]
fn spreadsheets() {
    for text in [
        "name,length,qty\nShelf,1200.5,2\nLeg,70,\n",
        "Order 7;;\n\n№;Деталь;Кол-во, шт.;Длина, мм\n1;Shelf;2;1 200,5\n2;Leg;1;70\n;Итого;3;2471\n",
        "Part\tTotal length\tLength\tCount\nShelf\t2401\t1,200.5 mm\t2\nLeg\t70\t70 mm\t1\n",
        "| Item | Size | Pcs |\n|--|--|--|\n| Shelf | 1200 1/2 | 2 |\n| Leg | 70 | 1 |\n",
        "Shelf 1200,5 2\nLeg 70 1\n",
    ] {
        assert_eq!(sizes(text), "Shelf 2×1200.5Leg 1×70", "{text}");
    }
    assert_eq!(sizes("1,5 2,5 4\n3,5\n"), " 1×1.5 1×2.5 1×4 1×3.5");
    assert_eq!(sizes("Длина, м\n1,5\n2,25\n"), " 1×1.5 1×2.25");
    assert_eq!(values("Capacity,9\nitem,value,weight\nTent,$40,2.5\n"), "9Tent 1×2.5:40");
}

#[test]
fn refusals_name_the_cause() {
    for (text, cause) in [
        ("3\n100\n60\n50\n", "line 1: the file states 3"),
        ("2\n100\n60\n-50\n", "line 4: “-50” is negative"),
        ("1,5\n2,25\n", "decimal"),
        ("16,27, 37", "decimal"),
        ("name,length\nShelf,1,5\n", "line 2: this row has 3 cells"),
        ("name,length\nShelf,\"1,200\"\n", "thousands"),
        ("name;length\na;1 m\nb;20 cm\n", "line 3: the units differ"),
        ("name;length;qty\na;1;2,5\n", "whole number"),
        ("name;length;qty\na;;2\n", "empty"),
        ("name;length\na;1.600\nb;812,5\n", "thousands"),
        ("name;length;qty\na;1;1.000\n", "thousands"),
    ] {
        assert!(sizes(text).contains(cause), "{text}: {}", sizes(text));
    }
    assert!(values("name;weight\na;1\n").contains("value"));
    assert!(values("name;weight;price\na;2,5;1.000\n").contains("thousands"));
}
