//! Where the page is served: what the GM asked for, or else the laptop's own address.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::WebError;

/// The first that is free is taken. It is nearly always the first, so the link stays the same.
const USUAL_PORTS: RangeInclusive<u16> = 7324..=7333;

/// Adapters of containers, virtual machines and VPNs, by how their names begin or, on Windows,
/// by a word in them. No phone at the table is on one of those networks.
const VIRTUAL_PREFIXES: [&str; 18] = [
    "docker", "podman", "br-", "veth", "virbr", "lxc", "lxd", "cni", "vmnet", "vboxnet", "tun",
    "utun", "tap", "wg", "zt", "awdl", "llw", "ham",
];
const VIRTUAL_WORDS: [&str; 7] =
    ["virtual", "vmware", "vpn", "tailscale", "zerotier", "wireguard", "bluetooth"];
const WIRELESS_PREFIXES: [&str; 5] = ["wl", "wi-fi", "wifi", "беспроводная", "en0"];

/// What the GM asked for. What is `None` is left to the program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address {
    ip: Option<IpAddr>,
    port: Option<u16>,
}

/// One of the laptop's addresses, on an adapter that is up.
pub struct Interface {
    pub name: String,
    pub ip: Ipv4Addr,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub listen_on: IpAddr,
    pub ports: RangeInclusive<u16>,
    pub link_to: IpAddr,
}

impl FromStr for Address {
    type Err = WebError;

    /// An IP address or `localhost`, a port, both, or nothing.
    fn from_str(text: &str) -> Result<Self, WebError> {
        let numeric = text.trim().replace("localhost", "127.0.0.1");
        let both = |both: SocketAddr| Self { ip: Some(both.ip()), port: Some(both.port()) };
        let only_ip = |ip| Self { ip: Some(ip), port: None };
        let only_port = |port| Self { ip: None, port: Some(port) };
        let address = (numeric.is_empty().then(Self::default))
            .or_else(|| numeric.parse().map(both).ok())
            .or_else(|| numeric.trim_matches(['[', ']']).parse().map(only_ip).ok())
            .or_else(|| numeric.strip_prefix(':').unwrap_or(&numeric).parse().map(only_port).ok());
        address.ok_or_else(|| WebError::NotAnAddress(text.to_owned()))
    }
}

impl Address {
    /// What the GM has set in the environment, for a laptop on which the program's choice is wrong.
    pub fn usual() -> Result<Self, WebError> {
        std::env::var_os("SECHA_WEB").unwrap_or_default().to_string_lossy().parse()
    }

    pub(super) fn on(self, interfaces: &[Interface]) -> Result<Endpoint, WebError> {
        let own = || table_network(interfaces).map(IpAddr::V4);
        let listen_on = self.ip.or_else(own).ok_or(WebError::NoNetwork)?;
        // A browser cannot be sent to "every address".
        let link_to = if listen_on.is_unspecified() {
            own().unwrap_or(Ipv4Addr::LOCALHOST.into())
        } else {
            listen_on
        };
        Ok(Endpoint {
            listen_on,
            ports: self.port.map_or(USUAL_PORTS, |port| port..=port),
            link_to,
        })
    }
}

/// Asks the system, and sends nothing.
pub fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = all.filter(|interface| interface.is_oper_up() && !interface.is_p2p());
    let own = |interface: if_addrs::Interface| match interface.ip() {
        IpAddr::V4(ip) => Some(Interface { name: interface.name, ip }),
        IpAddr::V6(_) => None,
    };
    usable.filter_map(own).collect()
}

/// The address that phones at the same table are likeliest to reach: a private one, on Wi-Fi.
fn table_network(interfaces: &[Interface]) -> Option<Ipv4Addr> {
    let rank = |interface: &Interface| {
        let name = interface.name.to_lowercase();
        let begins_with = |prefixes: &[&str]| prefixes.iter().any(|own| name.starts_with(own));
        let ip = interface.ip;
        let is_virtual =
            begins_with(&VIRTUAL_PREFIXES) || VIRTUAL_WORDS.iter().any(|word| name.contains(word));
        let is_real = !is_virtual && !ip.is_loopback() && !ip.is_link_local();
        is_real.then(|| ((!ip.is_private(), !begins_with(&WIRELESS_PREFIXES)), ip))
    };
    interfaces.iter().filter_map(rank).min_by_key(|(rank, _)| *rank).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From a list such as `eth0 10.0.0.2, wlan0 192.168.1.5`.
    fn endpoint(asked: &str, interfaces: &str) -> Result<Endpoint, WebError> {
        let interface = |text: &str| {
            let (name, ip) = text.rsplit_once(' ').unwrap();
            Interface { name: name.to_owned(), ip: ip.parse().unwrap() }
        };
        asked.parse::<Address>()?.on(&interfaces.split(", ").map(interface).collect::<Vec<_>>())
    }

    #[test]
    fn the_usual_address_is_the_laptops_own_on_the_tables_network() {
        for (interfaces, wanted) in [
            ("lo 127.0.0.1, docker0 172.17.0.1, eth0 10.0.0.2, wlp3s0 192.168.1.5", "192.168.1.5"),
            ("lo0 127.0.0.1, utun3 10.8.0.2, en0 172.20.10.2", "172.20.10.2"),
            ("vEthernet (WSL) 172.28.0.1, Radmin VPN 10.1.1.1, Ethernet 10.0.0.7", "10.0.0.7"),
            ("Ethernet 2 192.168.56.1, Беспроводная сеть 192.168.0.14", "192.168.0.14"),
            ("wlan0 203.0.113.9, eth0 192.168.1.2", "192.168.1.2"),
            ("eth0 169.254.3.4, wlan0 203.0.113.9", "203.0.113.9"),
        ] {
            let ip = wanted.parse().unwrap();
            let wanted = Endpoint { listen_on: ip, ports: USUAL_PORTS, link_to: ip };
            assert_eq!(endpoint("", interfaces).unwrap(), wanted, "{interfaces}");
        }
    }

    #[test]
    fn a_laptop_with_only_virtual_networks_has_none() {
        let found = endpoint("8000", "lo 127.0.0.1, docker0 172.17.0.1, tailscale0 100.64.0.1");
        assert!(matches!(found, Err(WebError::NoNetwork)), "{found:?}");
    }

    #[test]
    fn an_address_a_port_or_both_may_be_given() {
        for (asked, wanted) in [
            ("8000", "192.168.1.5 8000..=8000 192.168.1.5"),
            (":0", "192.168.1.5 0..=0 192.168.1.5"),
            ("10.0.0.2", "10.0.0.2 7324..=7333 10.0.0.2"),
            ("localhost:81", "127.0.0.1 81..=81 127.0.0.1"),
            ("[::1]", "::1 7324..=7333 ::1"),
            ("0.0.0.0:81", "0.0.0.0 81..=81 192.168.1.5"),
        ] {
            let Endpoint { listen_on, ports, link_to } =
                endpoint(asked, "wlan0 192.168.1.5").unwrap();
            assert_eq!(format!("{listen_on} {ports:?} {link_to}"), wanted);
        }
    }

    #[test]
    fn anything_else_is_not_an_address() {
        for text in ["ford-1.fight", "70000", "10.0.0.2:", "laptop.local:80", "1.2.3"] {
            assert!(matches!(text.parse::<Address>(), Err(WebError::NotAnAddress(_))), "{text}");
        }
    }
}
