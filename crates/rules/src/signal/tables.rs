//! The codes, as `PLAIN=SIGN`.

pub const SEMAPHORE: &str = "
    A=S-SW B=S-W C=S-NW D=S-N E=S-NE F=S-E G=S-SE H=SW-W I=SW-NW J=N-E K=SW-N L=SW-NE M=SW-E
    N=SW-SE O=W-NW P=W-N Q=W-NE R=W-E S=W-SE T=NW-N U=NW-NE V=N-SE W=NE-E X=NE-SE Y=NW-E Z=E-SE";

pub const CHAPPE: &str = "
    A=W:N:N B=NW:NE:NE C=N:E:E D=NE:SE:SE E=W:S:S F=NW:SW:SW G=N:W:W H=NE:NW:NW I=W:S:N
    K=NW:SW:NE L=N:W:E M=NE:NW:SE N=W:N:S O=NW:NE:SW P=N:E:W Q=NE:SE:NW R=W:N:0 S=NW:NE:0
    T=N:E:0 U=NE:SE:0 V=W:0:S W=NW:0:SW X=N:0:W Y=NE:0:NW Z=W:0:N &=NW:0:NE 1=N:0:E 2=NE:0:SE
    3=W:S:0 4=NW:SW:0 5=N:W:0 6=NE:NW:0 7=W:0:0 8=NW:0:0 9=N:0:0 0=NE:0:0";

/// The letters, and the words of Nelson's signal at Trafalgar.
pub const POPHAM: &str = "
    A=1 B=2 C=3 D=4 E=5 F=6 G=7 H=8 I=9 K=10 L=11 M=12 N=13 O=14 P=15 Q=16 R=17 S=18 T=19 V=20
    U=21 W=22 X=23 Y=24 Z=25 ENGLAND=253 EXPECTS=269 THAT=863 EVERY=261 MAN=471 WILL=958 DO=220
    HIS=370";

/// With the punctuation of ITU-R M.1677, and the usual signs for `!`, `&` and `;`.
pub const MORSE: &str = r#"
    A=.- B=-... C=-.-. D=-.. E=. F=..-. G=--. H=.... I=.. J=.--- K=-.- L=.-.. M=-- N=-. O=---
    P=.--. Q=--.- R=.-. S=... T=- U=..- V=...- W=.-- X=-..- Y=-.-- Z=--.. 0=----- 1=.----
    2=..--- 3=...-- 4=....- 5=..... 6=-.... 7=--... 8=---.. 9=----. .=.-.-.- ,=--..-- ?=..--..
    '=.----. /=-..-. (=-.--. )=-.--.- :=---... ==-...- +=.-.-. -=-....- "=.-..-. @=.--.-.
    !=-.-.-- &=.-... ;=-.-.-."#;

pub const MORSE_RUSSIAN: &str = "
    А=.- Б=-... В=.-- Г=--. Д=-.. Е=. Ж=...- З=--.. И=.. Й=.--- К=-.- Л=.-.. М=-- Н=-. О=---
    П=.--. Р=.-. С=... Т=- У=..- Ф=..-. Х=.... Ц=-.-. Ч=---. Ш=---- Щ=--.- Ъ=--.-- Ы=-.-- Ь=-..-
    Э=..-.. Ю=..-- Я=.-.-";
